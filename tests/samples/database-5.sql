BEGIN TRANSACTION;
CREATE TABLE chat (id TEXT, number INTEGER, entry TEXT NOT NULL, PRIMARY KEY (id, number)) WITHOUT ROWID;
INSERT INTO "chat" VALUES('Bhnj8cbtyqjrWu7w',1,'{"n":1,"at":1798865606008,"member":null,"name":null,"text":"Ben joined.","code":"announce.joined","details":{"name":"Ben"}}');
INSERT INTO "chat" VALUES('Bhnj8cbtyqjrWu7w',2,'{"n":2,"at":1798865606018,"member":null,"name":null,"text":"Ben took a seat: Player 2.","code":"announce.seat-taken","details":{"name":"Ben","seat":"p2"}}');
INSERT INTO "chat" VALUES('Bhnj8cbtyqjrWu7w',3,'{"n":3,"at":1798865606025,"member":null,"name":null,"text":"The game has started. This is a known deal: somebody may know the order of the cards.","code":"announce.dealt-known","details":{}}');
CREATE TABLE deals (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    seed TEXT NOT NULL,
    kind TEXT NOT NULL,
    day TEXT,
    UNIQUE (day, game)
);
INSERT INTO "deals" VALUES('oJDffU5oCYVlrHwe','pandemic','{"brink": false, "challenges": [], "confirm": true, "edition": 2009, "epidemics": 5, "hands": "open", "players": 2}','150882143140274337197454487390833506087','daily','2027-01-02');
INSERT INTO "deals" VALUES('WVJO4OLrSRr3Eqt6','cthulhu','{"confirm": true, "difficulty": "standard", "players": 2}','130892464741495320959517307262927746438','daily','2027-01-02');
CREATE TABLE games (id TEXT PRIMARY KEY, facts TEXT NOT NULL, opening TEXT NOT NULL, created TEXT NOT NULL, expires INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('Bhnj8cbtyqjrWu7w','{"online":true,"dealt":true,"fixed":true,"known":true,"source":null,"salt":"98cdbf3e2db10538505ad20ceb1886aa","settings":{"window_seconds":null,"consent":true,"bot_seconds":0.0,"locked":false,"ask_events":true,"nod":false},"host":"m1","owner":null,"sequel":null,"members":{"m1":{"id":"m1","holder":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","name":"Ann","key":null,"used_key":null,"sides":["team"],"ready":true,"pauses":"usual","gone":false},"m2":{"id":"m2","holder":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","name":"Ben","key":null,"used_key":null,"sides":["team"],"ready":true,"pauses":"usual","gone":false}},"members_made":2,"seats":{"p1":{"member":"m1","bot":null,"role":"medic","pauses":"usual","kept_for":null,"until_back":false},"p2":{"member":"m2","bot":null,"role":"scientist","pauses":"usual","kept_for":null,"until_back":false}}}','stemtide record 1
game: pandemic
rules: 2
start: {"format": 1, "game": "pandemic", "options": {"players": 2, "epidemics": 5, "brink": false, "challenges": [], "edition": 2009, "hands": "open", "confirm": true}, "waiting": "action", "current": "p1", "cubes": {"lima": {"yellow": 1}, "cairo": {"black": 1}, "tokyo": {"red": 1}}, "stations": ["atlanta"], "cures": {"yellow": "cured", "black": "cured", "red": "cured"}, "supply": {"blue": 24, "yellow": 23, "black": 23, "red": 23}, "outbreaks": 0, "epidemics_drawn": 0, "player_piles": [2], "player_discards": [], "infection_layers": [], "infection_discards": [], "strain": null, "strain_effects": [], "removed_cubes": {}, "quiet_night": false, "travel_ban": null, "actions_left": 4, "bt": null, "players": [{"role": "medic", "at": "atlanta", "stored": null, "samples": {}, "hand": []}, {"role": "scientist", "at": "chicago", "stored": null, "samples": {}, "hand": ["essen", "london", "madrid", "paris"]}], "player_deck": ["osaka", "seoul"], "infection_deck": ["sydney", "manila", "new-york", "khartoum", "baghdad", "san-francisco", "bogota", "washington", "cairo", "miami", "chicago", "santiago", "chennai", "montreal", "delhi", "buenos-aires", "kinshasa", "riyadh", "osaka", "istanbul", "los-angeles", "london", "paris", "johannesburg", "bangkok", "st-petersburg", "lima", "madrid", "jakarta", "moscow", "taipei", "seoul", "hong-kong", "karachi", "sao-paulo", "atlanta", "tokyo", "beijing", "milan", "essen", "shanghai", "mexico-city", "ho-chi-minh-city", "tehran", "lagos", "kolkata", "mumbai", "algiers"], "seed": 0, "resume": {"turn": 1, "shuffles": 0, "steps": [{"step": "actions", "detail": 0}], "part": null, "result": null, "has_drawn": false, "used": [], "just_cured": null, "hazards_drawn": [], "bt_trail": null, "treated": {}, "mobile_hospital": false, "special_orders": [], "bt_secrets": null, "looks": [], "shown": [[], []], "removed_player_cards": ["atlanta", "chicago", "milan", "montreal", "new-york", "san-francisco", "st-petersburg", "washington", "bogota", "buenos-aires", "johannesburg", "khartoum", "kinshasa", "lagos", "lima", "los-angeles", "mexico-city", "miami", "santiago", "sao-paulo", "algiers", "baghdad", "cairo", "chennai", "delhi", "istanbul", "karachi", "kolkata", "moscow", "mumbai", "riyadh", "tehran", "bangkok", "beijing", "ho-chi-minh-city", "hong-kong", "jakarta", "manila", "shanghai", "sydney", "taipei", "tokyo"], "removed_infection_cards": []}}','2027-01-02T04:53:25.933+00:00',0);
CREATE TABLE members (id TEXT, holder TEXT, host INTEGER NOT NULL, PRIMARY KEY (id, holder)) WITHOUT ROWID;
INSERT INTO "members" VALUES('Bhnj8cbtyqjrWu7w','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1);
INSERT INTO "members" VALUES('Bhnj8cbtyqjrWu7w','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',0);
CREATE TABLE mistake_tries (
    id TEXT NOT NULL,
    holder TEXT NOT NULL,
    step INTEGER NOT NULL,
    missed TEXT NOT NULL,
    solved INTEGER NOT NULL,
    UNIQUE (id, holder, step)
);
INSERT INTO "mistake_tries" VALUES('Bhnj8cbtyqjrWu7w','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',3,'2027-01-02T04:53:30.597+00:00',0);
CREATE TABLE mistakes (
    id TEXT NOT NULL,
    holder TEXT NOT NULL,
    step INTEGER NOT NULL,
    finished TEXT NOT NULL,
    mistake BLOB NOT NULL,
    UNIQUE (id, holder, step)
);
INSERT INTO "mistakes" VALUES('Bhnj8cbtyqjrWu7w','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',3,'2027-01-02T04:53:26.075+00:00',X'789C9556DB6EE3380CFD95C0CF4ED1A6E92E36BF5214062D33B66A59F2EAD26CA6E8BF2F49598E53EC6506798845F3CEC3237F5621E25C9D9EEB2A20C4EA54CD87AAAE466D3B7ABE684B870F8D97EAF4599D9D9F58E5A9AE7A989075C1763869454A6E8EDAD9C07AB3812B7A7A3CD415CE5A34E8F45257ADD776AC4E673001EB4A0D600CDA1EE9E5EB1BE9769A7D90DDE3E31F753590737A439E91B350CE9EB59FAA53F409BFEAEA02A46D7B52002566A492BC47BB16A1528B9290D113F0FF158D7154CA13992BD0DEB1B035A0C62C9BC06A239A1EBB2C0AD7CEE2F54E14DD78751B096B4558AA7FAD201AB011AA37C9272750028BA4A3D496A0EB595C2D27F697E6D95C7376891A7D38D6AB8FC3F36ACE8F6279E0BC5C8AAD471829E2E3A6F14DE7E162459607D3CCDA94962F924E0705BE5B84DA9E515ADA9441DE4B37DAA53F6BEFDEB8191E0837279B8C29A706CF6CBDB8F238B90FEC9A32204AFECFA4313656F7435CF141961F689A166ECE36108DC95B8118F53899585432184263F04CB2637D43E32B4DCC1986ED444863CC8AB349C3A42B4ED4492F974830CDA624C748E4625D801158155D325C2ABF6882FE8192881A508D3717F292A0A729CAEF0C386A59135DC353966DE08766F65A6590E451BFDC26FDB20EFA6599F30B816DAD22284D60D721964AD4A015F4EEE76AC11064AD8CB39D2CCF049DD78CC519BC0EDFAA3BFE6275C77FA96E83E3E35ADD71A9EEF8F54551DB7594041BA21C8519343902C12F426B1659D9BB65DA2F5B947A88792C3711018AE3BD1E6AFE3DD3EF581FEFA01D66E078B75DE9902D1E33DC4A9CBBF55A4503FC9014B3608BF3C5D7BA348522EACDC826DA1E1983B391B6D8D0A3C5CBFEEAFCC80305BB3F7BB08A562F0F783F632458B7C9F715936118880CA34CB275BD13EF6D42EBC29E988E665057EF8E8666B1D88C03F8E8D294E93E0C10D8C6503AAC2C9CC9F0207BA268231E26FC4B2BB7573ACACA97CDA162F4023C70FB1992E16730BDE6C5A33CA01F3A606C65D61530590B6CDCA119F89F700CB64D5CF7083427118ECE8C20A54C8E0ABFF0439A5A31F4FA0ADDC044808397D61151F4A3E376B5A8DFF96EA0A150B683DE4FDA0E25EDC1D97E3F3A79FD4E0BED7380CC5F540235A91F24C44A6E11F48C2CC9DC7FCF868290E36F94AD75977BCE4C564E0C6E3E1AE7C66F1478F3B32160423D2A082B8A42E2DBF6F346796148E7B3ACF4632D1778A6B77C95170A94E652E686B478B168AFD7D5BAE74C1A7DB92516EA4DA1E4FC9E426CF2C5B46A679C2F16AFB2B3BC5B1C29AB3082235B30E34CAEA50BA7195C9875246097186146A5C134CE776BC3C8510ECD7EF86695D511C29A0FA71D31D407EE362BC2C21942581EE91B81BE098868D815465A907CFD5BB9EF362E6E1B286654DE8E096A27ACB8CB9CB8CB8CB85BF9F0D668E53A6160123C946FA007F1BC365D482F3A1EC7128BAAB12E969B777B957DA06FE9B938A09A157EFF9630D8E7D8B3743D1B9EBD9BEE88FF2E208DD9D1D6E50FA637BE39FE316F61ECBBB495332E51EB326967EAA553B93206648ADFB25821B69FB854944BFC8576FCDF6E2C69FD5733DE18D697E19A7396D2E8F490BF5A6FF57C319094E37D7A7A78FCFA1BCCF1A979');
CREATE TABLE moves (id TEXT, number INTEGER, line TEXT NOT NULL, player TEXT, PRIMARY KEY (id, number)) WITHOUT ROWID;
INSERT INTO "moves" VALUES('Bhnj8cbtyqjrWu7w',0,'p1: drive miami','m1');
INSERT INTO "moves" VALUES('Bhnj8cbtyqjrWu7w',1,'p1: pass','m1');
INSERT INTO "moves" VALUES('Bhnj8cbtyqjrWu7w',2,'p1: continue','m1');
INSERT INTO "moves" VALUES('Bhnj8cbtyqjrWu7w',3,'p2: drive montreal','m2');
INSERT INTO "moves" VALUES('Bhnj8cbtyqjrWu7w',4,'p2: pass','m2');
INSERT INTO "moves" VALUES('Bhnj8cbtyqjrWu7w',5,'p2: continue','m2');
CREATE TABLE progress (
    id TEXT PRIMARY KEY,
    played INTEGER NOT NULL,
    updated TEXT NOT NULL,
    summary TEXT NOT NULL,
    state TEXT NOT NULL,
    position TEXT NOT NULL
);
INSERT INTO "progress" VALUES('Bhnj8cbtyqjrWu7w',6,'2027-01-02T04:53:26.075+00:00','{"game":"pandemic","options":{"players":2,"epidemics":5,"brink":false,"challenges":[],"edition":2009,"hands":"open","confirm":true},"roles":["medic","scientist"],"turn":2,"result":{"winner":"nobody","reason":"cards","score":0},"online":true,"phase":"over","known":true,"kind":"chosen","damaged":false}','{"version":3,"unseen":0,"marks":[3],"shown":[]}','{"format":1,"game":"pandemic","options":{"players":2,"epidemics":5,"brink":false,"challenges":[],"edition":2009,"hands":"open","confirm":true},"waiting":"over","current":"p2","cubes":{"lima":{"yellow":1},"cairo":{"black":1},"manila":{"red":1},"sydney":{"red":1},"tokyo":{"red":1}},"stations":["atlanta"],"cures":{"yellow":"cured","black":"cured","red":"cured"},"supply":{"blue":24,"yellow":23,"black":23,"red":21},"outbreaks":0,"epidemics_drawn":0,"player_piles":[],"player_discards":[],"infection_layers":[],"infection_discards":["sydney","manila"],"strain":null,"strain_effects":[],"removed_cubes":{},"quiet_night":false,"travel_ban":null,"actions_left":0,"bt":null,"players":[{"role":"medic","at":"miami","stored":null,"samples":{},"hand":["osaka","seoul"]},{"role":"scientist","at":"montreal","stored":null,"samples":{},"hand":["essen","london","madrid","paris"]}],"player_deck":[],"infection_deck":["new-york","khartoum","baghdad","san-francisco","bogota","washington","cairo","miami","chicago","santiago","chennai","montreal","delhi","buenos-aires","kinshasa","riyadh","osaka","istanbul","los-angeles","london","paris","johannesburg","bangkok","st-petersburg","lima","madrid","jakarta","moscow","taipei","seoul","hong-kong","karachi","sao-paulo","atlanta","tokyo","beijing","milan","essen","shanghai","mexico-city","ho-chi-minh-city","tehran","lagos","kolkata","mumbai","algiers"],"seed":0,"resume":{"turn":2,"shuffles":0,"steps":[],"part":null,"result":{"winner":"nobody","reason":"cards","score":0},"has_drawn":true,"used":[],"just_cured":null,"hazards_drawn":[],"bt_trail":null,"treated":{},"mobile_hospital":false,"special_orders":[],"bt_secrets":null,"looks":[],"shown":[[],[]],"removed_player_cards":["atlanta","chicago","milan","montreal","new-york","san-francisco","st-petersburg","washington","bogota","buenos-aires","johannesburg","khartoum","kinshasa","lagos","lima","los-angeles","mexico-city","miami","santiago","sao-paulo","algiers","baghdad","cairo","chennai","delhi","istanbul","karachi","kolkata","moscow","mumbai","riyadh","tehran","bangkok","beijing","ho-chi-minh-city","hong-kong","jakarta","manila","shanghai","sydney","taipei","tokyo"],"removed_infection_cards":[]}}');
CREATE TABLE puzzle_tries (
    holder TEXT NOT NULL,
    game TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    rating INTEGER,
    clean INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    UNIQUE (holder, game, puzzle)
);
INSERT INTO "puzzle_tries" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','pandemic','0d4f2651',800,1,1);
CREATE TABLE results (
    id TEXT NOT NULL,
    holder TEXT NOT NULL,
    seed TEXT NOT NULL,
    finished TEXT NOT NULL,
    outcome TEXT NOT NULL,
    kind TEXT NOT NULL,
    bots INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    name TEXT, ranking INTEGER, accuracy TEXT,
    UNIQUE (id, holder)
);
INSERT INTO "results" VALUES('Bhnj8cbtyqjrWu7w','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','0','2027-01-02T04:53:26.075+00:00','{"game":"pandemic","options":{"players":2,"epidemics":5,"brink":false,"challenges":[],"edition":2009,"hands":"open","confirm":true},"turn":2,"result":{"winner":"nobody","reason":"cards","score":0},"side":"team","roles":["medic"],"people":2}','chosen',0,0,NULL,NULL,'{"accuracy":null,"turns":0,"kinds":{}}');
INSERT INTO "results" VALUES('Bhnj8cbtyqjrWu7w','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','0','2027-01-02T04:53:26.075+00:00','{"game":"pandemic","options":{"players":2,"epidemics":5,"brink":false,"challenges":[],"edition":2009,"hands":"open","confirm":true},"turn":2,"result":{"winner":"nobody","reason":"cards","score":0},"side":"team","roles":["scientist"],"people":2}','chosen',0,0,NULL,NULL,'{"accuracy":0.0,"turns":1,"kinds":{"win":1}}');
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    created TEXT NOT NULL,
    link TEXT UNIQUE,
    holder TEXT,
    sender TEXT,
    game TEXT,
    record BLOB,
    analysis BLOB
);
INSERT INTO "reviews" VALUES('Bhnj8cbtyqjrWu7w','2027-01-02T04:53:26.075+00:00','shared.njoLwIRP4kVPD9PT6pxnSsGS',NULL,NULL,NULL,NULL,X'789C9D94DB6EDB300C865FC5E0B517C4498B357E9521178CC4264264C990E40641E0772F29D9F53C6CEBBA5C510A0FDF4F8A7EC0AB0F1D26689B1AB4395364134E2FDF156AB5C7E7DDD3617BDA410DE8D0DEA389D03E200DC1B1F1E301EA824E11B4DBCDE1F0B2ABA1B77897D3B6063BA8EB64762626BC92841C6B78A3A08D923237EF60AC972C8D389714DF9A3FE778404CD443BBAF2192A0432F8457E3B424358E0FCA8B908F84A40BAED75C26876F7A749A3AA3363A9837E2104D098D2D023D7B75DEA5406819119C4F33FECF2559CA89ED39035752D96D89E5004BE742DDE3CDCD91AFC1776CAB8B5178F67CB12E5943F0C8CC290C341E738F7E87DE638C6B72E507C778FB4F99A7D00FE405F438B21DF24390DB13A54441725BE38ABA7ED756597385C9A24B2889F84E0D81AA931DA8A218C955D63BED5DD5213BEBAAC7C0CF47685843FCFA3CE65AFF318E39F46BD358C4FDD33044FDAFC3B07E08B24FDC13799418E485E6E6F0F142815665E4FFCC3B7B9406B2515A289AE6264E837EFAB41B13D6DF9A91277EBBDC0B7396C6A74DD9A445CFC8BFD5FE4E3BC94BCCD724DB97575576CF9AF2809A096ADADB09AF81692DA5399D9C5031272A467083B5F5FC89D996B52ED5EBC74ADF9260B74A9019A6F86689CF1F86B66109E3F80E4D83984F');
INSERT INTO "reviews" VALUES('record.b6da0022a0eb13bf6ee6','2027-01-02T04:53:30.707+00:00',NULL,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','d4d47f52e3403f01','pandemic',X'789CED56DB8EE3360CFD9520CF0D90C9B60F9D5F190F0CDA666C8D65C9D56552B7987F2F75B3A5248B76DB415B2CF266511249933C4767AF0D4E8675B853D84AD5ED9E2AD1C384CFBB194487136B2BA12C47FDBC3B55421B50E679F77BB53F4B3581A9F6CFBBA71F76D5DE5D718B6ABF5EDB3BBB9C0D9342BB2DBA34735850F9D5C9EDE2CCFC596FF9C9591AC5C4E85667E01A9DA51D8073143DFA432FAFFE5EC79C5BEFE778FCD999060AAB4306724611A2B7529C999A9CD9288B1FCE7601BA2BFA7014DAE0C71FB64AA130F12F9E92B1C1943D6713C4CF05399717FFF7DE690B4CC9B8D77068C76DCBC871495B0ABBB0E177A8986B715E2817C341188AF01AB359036FD182BD0BB9AD810A6B8CB1DA42283BCF7C5913B4BE57A71FDDD6E6FCF4A5F01A96D1DDE98BF723AD6914C2E8333B162DAC3B0517B1DA43ABEB99F1D8B8D36B66EE986E4175594B9938A36F46BDCDC8F5CEED2D6D14301F5458CE374B8D6777293BA97092EFD8D55B43FD0FFD62199A5AB07E30C5D4919777E4750385F3302EBAE678F6C77D011B931FC946FCC5755CF2888B8986368202E290AD1D0F89CB58EBF557609A799EAC9BF1F047B42C9CEB96D1E8326DCA00EDC05AE8E5B707A0BE6A9D50C4A5E8124826E8148B9336836274F9F5A3E82C86E9211752C3987E0EA5E571B2B37E6E67F5D2095C520CC178BC28F07258A41AC36A1C887EA49DE2FC433F741093D1200E6705A2A519893FDCC85EA6EA5E400F847AB3823D00D6876330B1682DEA45BD61EBAA1D500888E726290CC1808755877C881B8D4521F5819CBBB2FA9499D003E89886620B7443A4C6AD3CD438108DE5A9DEE481088F271F790362D1DDE79BA47E09D48D557DAA88E84739A67E1F6634348BDB7E60B0EB3EBE511E2A156A9254BF4BF836C066644507FD9448D11F4629A253BA0C6D2A80067998C1729906319BF0C8843E51646F2C3998A8DBF1EFB2A9A3AA897E582B8EBFB2561E5A669694C481821E262686CC6A7050C917A7DEA526483EC2FA87766A925BE03DF3680D6C82011FC74018DA86378D9066AC12EB5BA7077B3E47DC1C43A5715E11EF16F9E3A2D3905035B9BF12F14235CFC1E8E2F1C24263B391EACA4C5663B7D1DA9BD5A68E4C9FDFFCCDF1E4763B1C6E4CEDD891E747DD1C9B703B70C0241BE2EC7A907A660678115BCFD832E035E98482A2C9B1C6566120DCE49A4B39E65C3DC8988C5BBFBC16B41CD963A3F7ABD92990990D4C89C4922DEE50C21D4C5C3343CE1AB770BEC55CC94925DCB311DCA07703EF9BD9CE18A924A16B74A5E9BD61C38CDE0AE2CAA8AAE49C02C4255C3242C8A19353590EBB82830A9CDF87EC159B946494BD04251FE4EF454E5391638AD9DA1E9C4C3D7C7C54A2124482EFB80BF51633685D09D28CA40F4921A5CD346137FB6491DA0BD1EF481153C5D43D3D7CFA2C3D9C7A5A0AE2BCA7B73BDF89867EFAA71AFA9325F47DD9F57F10D6C7F0AAFC5D619D13E837A9DE3B92F52F4AEDF221FA97B5F6D775F5433FEF1EFAF99EC6F86FF4F32964F655FDFC27CA983C5D18B54C05CC09D9C86E49940D3ABC7F6E383DC379D72D0131A8EE00BA8C63DD03E88C0F45FD50D40F45FD298A7AFF07DB1A3A46',X'789C9D54D16EDB300CFC1583CF5E10271DD6F8578A3C30129B08912543921B0481FF7DA464D7F3D0ADEBFC44C93AF28ED4E901AF3E7498A06D6AD0E64C9143383DFF50A8D51EBFEF9E0EDBD30E6A4087F61E4D84F60169088E839707A80B3A45D06E3787C3F3AE86DEE25D56DB1AECA0AE53D89998F04A0239D6F046411B25656EDEC1582F591A395C527C6BFE9CE30131510FEDBE8648421D7A6178354E4B52E378A1BC08794F48BAD0F59ACB64F8A647A7A9336AA383792386684A686C11E8F954E75D0A84962982F369A6FF6B499672E278CEC095543EB6601960E95C58F7787333F235F88E6375310ACF9E37D6256B081E99730A038DC7DCA38FA8F718E39AB9F283637AFB4F394FD077CA0BD1E3C871C81741764F941205C96D8D2BEAFA5D5B65CD15268B2EA124E23D3504AA4E76A08A62245759EFB47755877C58573D06BE3EC28635C4AFCF63AEF51FE398A15F9BC622EE9F8621EA7F1F86F543103F714FE45262901B9A9BC3CB0B055A9591FF99EF7CA2349083D242D13437711AF4D3A7DD9868FDAD1979E2B7CBBD70CED278B5294E5AF48CFCADFC3B79924DCCDB24EECB5615EF59532E5033919A7C3BD16B60B2A534471E17C52C51310137585BCF0FCCB698BAD4AE1F2B751FC373FD09DD2CE8FC28B40DD31FC79FF0EB9712');
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "secrets" VALUES('deals','0474270c695640d140a0e272186b93ab1ceef4d578e815695f0116921006d7d2');
CREATE TABLE sittings (
    id TEXT NOT NULL,
    holder TEXT NOT NULL,
    seed TEXT NOT NULL,
    bots INTEGER NOT NULL DEFAULT 0,
    hints INTEGER NOT NULL DEFAULT 0,
    UNIQUE (id, holder)
);
INSERT INTO "sittings" VALUES('Bhnj8cbtyqjrWu7w','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','0',0,0);
INSERT INTO "sittings" VALUES('Bhnj8cbtyqjrWu7w','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','0',0,0);
CREATE INDEX members_by_holder ON members (holder)
;
CREATE INDEX deals_by_seed ON deals (seed);
CREATE INDEX sittings_by_seed ON sittings (seed, holder);
CREATE INDEX results_by_holder ON results (holder, finished);
CREATE INDEX results_by_seed ON results (seed, holder, finished);
CREATE INDEX results_by_ranking ON results (seed, ranking, finished, id) WHERE ranking IS NOT NULL
;
CREATE INDEX results_to_analyse ON results (finished) WHERE accuracy IS NULL;
CREATE INDEX uploads ON reviews (holder, created, sender) WHERE holder IS NOT NULL;
CREATE INDEX mistakes_by_holder ON mistakes (holder, finished)
;
CREATE INDEX mistake_tries_by_holder ON mistake_tries (holder)
;
CREATE TABLE players (holder TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "players" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Ann');
CREATE TABLE devices (
    token TEXT PRIMARY KEY,
    holder TEXT NOT NULL,
    agent TEXT NOT NULL DEFAULT '',
    used INTEGER,
    endpoint TEXT UNIQUE,
    subscription TEXT
);
INSERT INTO "devices" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','testclient',1798870000,NULL,NULL);
INSERT INTO "devices" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684439013967395629e711c843cf986752c','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','testclient',1798870060,NULL,NULL);
CREATE INDEX devices_by_holder ON devices (holder);
CREATE TABLE passes (hash TEXT PRIMARY KEY, holder TEXT NOT NULL, kind TEXT NOT NULL, made INTEGER NOT NULL);
INSERT INTO "passes" VALUES('83a5de72f7e10f5e374f5cb61e33a38a4083151a424fab24af25e614ffe3dee3','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','code',1798870000);
CREATE INDEX passes_by_holder ON passes (holder);
CREATE INDEX sittings_by_holder ON sittings (holder)
;
COMMIT;
PRAGMA user_version = 5;
