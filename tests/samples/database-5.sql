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
CREATE TABLE notices (id TEXT, way TEXT, told TEXT NOT NULL, PRIMARY KEY (id, way)) WITHOUT ROWID
;
INSERT INTO "notices" VALUES('Bhnj8cbtyqjrWu7w','push','{"m2": 2}');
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
CREATE TABLE contests (
    id TEXT PRIMARY KEY,
    holder TEXT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    seed TEXT NOT NULL,
    pace TEXT NOT NULL,
    turn_seconds INTEGER,
    closes_at INTEGER,
    club TEXT,
    created TEXT NOT NULL,
    ticked INTEGER NOT NULL,
    ended TEXT,
    parting TEXT
);
INSERT INTO "contests" VALUES('7YTwsgcLDKO8BghM','0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21','Cup','pandemic','{"players": 2, "epidemics": 7, "brink": true, "challenges": [], "edition": 2009, "hands": "open", "confirm": true, "events": []}','69034973383076914531027627247956044726','live',NULL,1798871988211,NULL,'2027-01-02T06:39:48.146+00:00',0,'2027-01-02T06:39:48.217+00:00','{"turn":1,"seat":"p1","role":"epidemiologist","step":0,"branches":[{"teams":[1],"lines":["p1: pass","p1: continue"],"steps":[{"code":"step.pandemic.pass","details":{"count":4},"notes":[],"seat":"p1","verb":"pass","places":[],"legs":[]}]},{"teams":[2],"lines":["p1: drive miami"],"steps":[{"code":"step.pandemic.drive","details":{"to":"miami"},"notes":[],"seat":"p1","verb":"drive","places":["miami"],"legs":[{"pawn":"p1","from":"atlanta","to":"miami","road":true}]}]}]}');
CREATE TABLE entrants (
    contest TEXT NOT NULL,
    holder TEXT NOT NULL,
    team INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (contest, holder)
);
INSERT INTO "entrants" VALUES('7YTwsgcLDKO8BghM','0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1,'Cat');
INSERT INTO "entrants" VALUES('7YTwsgcLDKO8BghM','5897a79fcebd49b75b58eae21707ca996ca8f36d74ed5cdf7901a60862412c57',2,'Eve');
INSERT INTO "reviews" VALUES('team.7YTwsgcLDKO8BghM.1','2027-01-02T06:39:48.213+00:00',NULL,NULL,NULL,'pandemic',X'789CAD57DB8EE32810FD9528CF1329B74EB6FB57E2C82ADB159B36062FE0CE6646FDEFC3D506DB23ED4A2BE5215017A8C3A903DE4A859D22156E04965C549B43C66AE8F063D303ABB02365C6C440517E6C8E19EB29BC50B8FFD8136BD7A36BC60A4158FBB15162C08C950D508AAC36518C333D83155184331DB8DFBF67ACD1B9B58DF7C8B437670F22BA108C5FC8D4182811AB8FCDE57D7F3ABF5F4FA7BF4EFBEBE5FD707E3B1DF6C7EBE5783D9EAFEF6F97FDF97C3D5E329DAC07296D4A4598C9F65FC715912568184051600AFEEC5036A4849ADB35B9F4D5FDCAB60F2E3A50D9F66373F8B1C9B6064B33C8B6239E5B33CF7B13218D4907795CCDE868AC23B666E66A662CBE666440321313C666F676B7610E659B46E36CA62CD26E03166DBBB8473C4EE75077A9BECDC413742E56FBD02F143E7410427BFA920E61B2C0504AC0C58D0A3AD8F20F3667DB80507CE8BCF18594F2E764A6A4833F983A021D59D84EDF0E09640CC8B82294ED08A4C06A72AC90360B3767EAB82C5DCE2485B509F282AA598F53D80860EBB60258DDF2D61B939D347CA771DA758435BB92A8D7BA0FAB772D774730377E42ABA1843553078CD099C515C2A58E5A3348CD92BA1921F43687BC7C550C5F6B518AB72F3E37B8180523BB6FD936F4D2F6EE19E4C9E27C87BEA7AF11414797E3C9982212582E8FF81E0ED1D9EE5D6D832A04426B33BF253D9457029E6CA484EBB5BC27D4B7CEF9876931F7BBE8DF3DF2F2DDBEA8C4F1CE33DD0610F6C0D2549D4FBD6C521FF633F32CE5789277879C0062F7CA064AA7991C1F263EEA75819DEECA2A9F7ACFE2F0F74050E58CD48DEDD1075069FB5B67F9429A17902407BB2599537C58F7BD8559C52E9134DDCC4173EAF5CCE3CB29AF89540E12F0C290E02415F74735D6045D4FE35D1B95F27848B5EB51E9158B41D42EC127D77686D18CD4D989C5DE62ABF9C68A81BA51CB690B61EDB10793A6310A97D4F22048AB9D1648A189FB85FF5F31C0760F2D10A53E73BFD90EFF2125F75DEFE2F9AE8781F2B0E3BAA9A00A14F3D2662D483EAD22DB28E4A6E0FB77C25674FD71332A5009E2B3508D94747F51CA7009307CEE5E5C786C3A7DC1E9FE09188E421D35BA751BBA22ECC7CB69DC6BDEC989F5D2D0832032ACE7043716515BE4808CCB1D102B12D60AA4479FCE2BD87459CC84D262A663C36EBD14C63AB6B65D1A565FEAB2458330AD9012D682296715F7D14F908D3E2015C69A6D500688A8A94A5FD734D435896E7CC958E2D19AD8965B2E57F09A8F621169CA74F03198097DE215E2139D0E6BBDFA09E8E8C06798A7B58CC2B8A45274803103625AC5079520981EC38CB071D3C78C59C29E48C7BCF9E2168B5B28E2C892A1E150E6944B5A3926CA52D05209F3CDBD2A17513347ED34A75EAA594B154A28962A4124112B5A1C75D7A8ADEEE642278BD9F65F3ED61D29510EEE81ACF5580D828DD7B76C86C7C3EBEAD16D06FBE8FED3C527F794C94495CFF4241A5EE1B6C378C1AB57580EA47B1F8F8F569B5A7FF9E0F496D0249BDE0CE1813C48579F5BFD73902A372F99E42A68E0A7B9D9A760E75CA8DC5CE2347635DC552EFA977F8116FA4592375CF644014D2E6FD9634980E6FAFB2C5CC521B1C452A07B1784D494F33672920DF79B31E3DB3D793DF88B637A9024D649602287EFEF8C6D7F03ADE397FE',NULL);
INSERT INTO "reviews" VALUES('team.7YTwsgcLDKO8BghM.2','2027-01-02T06:39:48.214+00:00',NULL,NULL,NULL,'pandemic',X'789C9557DB8EE3360CFD9520CF0D90DB269DF9957160D036636B2C4BAE24679A5DCCBF2F75B3A5242D5A200F2351A4C9C37328CD5A1B1C0C6B70A5B096AA59ED0AD1C280EFAB11448303AB0BA1268EFA7DB52FC4C8E18ECAFF8D2373765A9D0B512926FAF795511316A2EE807314ADF51252D00E36CC3029C871BB7D2B4447B1C9264714745A8A2B534374C61B0A333B6AC4E67D757ADB1E8E6FE7C3E1CFC3F67C7ADB1D7F1C76DBFDF9B43FEF8FE7B71FA7EDF178DE9F0A0AD62876C3D5C0606076394A1D3EFCAB585FA51AC014EBF7D5EE8F55B1B665DA45B19E4B5DDB7D395A0F6D4DE4144AB6ABBDB5CE65DB9DB3DD71A5DB95CDDF6E2CE5DBDD8F8B73F300B8300481DD7220F8041C10EEE3018C349C07C487FAB61B5F40B144EB5DA1F6719DF3A4149D0D45EDE26685B198BA6335B432AC2A3E3900762EAAC7CC5BEEC8B9FCB28B83B335C83B367B41DD2FA641EADA1F4D6D7B6753EC0E4DF7DAD6C90D65B31998E8363533F7704A61B3C4EEA46837BDF4A52E469FAFD4D0436EF0913501DB76C01E9DBCD1C0DCDD0F42CF701086C25C027E012A7F761A477E7F006B7FB0A605A0BDE3D25CDCCE51227EF3EC339D4CA5107A177A9B91A86C147C8979DF93AD1C190FDCA168E9EF44BF4B72B061BA06D5243C63E28A8E11E5C2DB474BE6353737E1C0EBFE24A0A78D4F1BFDD0342F8640B9BC3517DF0C05CC552F26CE979D12AF36D724798583BC61532E6476C8FE353134A5606DE7487F05AE9D6428CA0D79594116DC4B45971CAFEEB8EB6465D22389DA3F2C77240F2322744C72D9326D7C35109496A0A68D0CBD9F2B8261E469CE56F601F90C1B0A0BA29AB85F51EA6D2F7BBFF824D095632945C8D2BA32E4CD86C687225ADF30CF6B26F7FFCF2C73AD3B1402428515B24F169BAB51DA842FDF1929D14B81C2F492F710C37C4AFA80405D4D2ABA83DC8C30F180C0807FB35A266C8B3289A785610B95406CAE0A444D649611B3B66BA079E96B36231AEAECF2F101E8AE08873985D5C14FEB388B057E6DEE52F591EFC2908A437FFA8E3A22A7C1AF8CECEFB18869A8225689B2F27412C6E4861114D3CFFA32D829085955130AA937C0DCAC72566023B227817236C06B49926FCC1604E39121F746E04BE4073A23FE6D2CF44C90B435BC72E65234F182FA02DD11794C5C13ADA18E10715B15DD9A3CD6B54C8BC71903BC654EA6CF9FAB642BE7819ECCBC849459EB32722F90FD4347538CB2E473041EB892AA206DD673C50F14CFE491292F656FD29E6772443C1EBB9D8925EDD1B34CF3C91434FF52B0898E12263F763D9F4BCF3ACEBA9B8B3051E70B4927C4CEE6672A9F6596FA62FC4C2CD6FFF189E9A9887AF26F471AC66652627E53EA6EBA5EC350DDFA2C719CAF13BB485F6D3A8E092205772E61905286E9A4B6DFE3D90E516D793ACCD7DEA47D35FECEFC9CB429ED93A6C93D7FDABB7FF1F6872B53DAAB97A7472D858DF7FE15DE7A15BD4CCA4EEA9119E0D9B7F58835035ED2FF10D9B383026BAC15FADB3C86E652F6C921DDC9908C5D7F5CB23B3F5C2B0F0F9D685D249E1CF8FE2EC4FA3756D8232C',NULL);
CREATE TABLE teams (
    contest TEXT NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    id TEXT UNIQUE,
    phase TEXT NOT NULL DEFAULT 'lobby',
    turn INTEGER NOT NULL DEFAULT 0,
    result TEXT,
    ranking INTEGER,
    due INTEGER,
    chances TEXT,
    UNIQUE (contest, number)
);
INSERT INTO "teams" VALUES('7YTwsgcLDKO8BghM',1,'Red','ABzkRWF6hi_K3g1E','over',5,'{"winner":"nobody","reason":"cubes","score":0}',999995,NULL,NULL);
INSERT INTO "teams" VALUES('7YTwsgcLDKO8BghM',2,'Blue','ZER1X7BKe0ZkyojU','playing',1,NULL,999999,NULL,NULL);
INSERT INTO "teams" VALUES('7YTwsgcLDKO8BghM',3,'Green',NULL,'lobby',0,NULL,NULL,NULL,NULL);
CREATE INDEX contests_by_holder ON contests (holder);
CREATE INDEX contests_by_club ON contests (club) WHERE club IS NOT NULL;
CREATE INDEX open_contests ON contests (closes_at) WHERE ended IS NULL;
CREATE INDEX running_clocks ON teams (due) WHERE due IS NOT NULL;
CREATE INDEX entrants_by_holder ON entrants (holder)
;
CREATE TABLE club_games (
    id TEXT PRIMARY KEY,
    club TEXT NOT NULL,
    number INTEGER NOT NULL,
    season INTEGER NOT NULL,
    finished TEXT NOT NULL,
    seed TEXT NOT NULL,
    game TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    advantage TEXT,
    players TEXT NOT NULL,
    winner TEXT NOT NULL,
    score INTEGER NOT NULL,
    summary TEXT NOT NULL,
    UNIQUE (club, number)
);
INSERT INTO "club_games" VALUES('W7RIGRAqBhyakw6F','rG3xL_PToMmiQGI4',1,1,'2027-01-02T07:03:14.464+00:00','224281936921672847410519466963510510464','pandemic','{"epidemics": 7, "challenges": []}',NULL,'{"p1":1,"p2":2}','nobody',0,'{"game": "pandemic", "options": {"players": 2, "epidemics": 7, "brink": true, "challenges": [], "edition": 2009, "hands": "open", "confirm": true, "events": []}, "roles": ["researcher", "generalist"], "turn": 10, "result": {"winner": "nobody", "reason": "cubes", "score": 0}, "online": true, "phase": "over", "known": false, "kind": "fresh", "damaged": false}');
CREATE TABLE club_members (
    club TEXT NOT NULL,
    number INTEGER NOT NULL,
    holder TEXT,
    name TEXT NOT NULL,
    joined TEXT NOT NULL,
    visited TEXT NOT NULL,
    organiser INTEGER NOT NULL DEFAULT 0,
    gone INTEGER NOT NULL DEFAULT 0,
    heir INTEGER,
    UNIQUE (club, number),
    UNIQUE (holder, club)
);
INSERT INTO "club_members" VALUES('rG3xL_PToMmiQGI4',1,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Ann','2027-01-02T07:03:14.031+00:00','2027-01-02T07:03:14.031+00:00',0,0,NULL);
INSERT INTO "club_members" VALUES('rG3xL_PToMmiQGI4',2,'f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','Ben','2027-01-02T07:03:14.073+00:00','2027-01-02T07:03:14.073+00:00',0,0,NULL);
CREATE TABLE club_seasons (
    club TEXT NOT NULL,
    number INTEGER NOT NULL,
    title TEXT,
    began TEXT NOT NULL,
    UNIQUE (club, number)
);
INSERT INTO "club_seasons" VALUES('rG3xL_PToMmiQGI4',1,NULL,'2027-01-02T07:03:14.031+00:00');
INSERT INTO "club_seasons" VALUES('rG3xL_PToMmiQGI4',2,'Winter','2027-01-02T07:03:14.475+00:00');
CREATE TABLE club_tables (id TEXT PRIMARY KEY, club TEXT NOT NULL);
INSERT INTO "club_tables" VALUES('FsBlY9KVWSm0dUin','rG3xL_PToMmiQGI4');
CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    key TEXT NOT NULL,
    members_made INTEGER NOT NULL
);
INSERT INTO "clubs" VALUES('rG3xL_PToMmiQGI4','Thursdays','x-CKkDOvOIPo_gpYjDm-TARh',2);
INSERT INTO "games" VALUES('FsBlY9KVWSm0dUin','{"online":true,"dealt":false,"fixed":false,"known":false,"source":null,"salt":"1401a34e25add57e33df635113907702","settings":{"window_seconds":null,"consent":false,"bot_seconds":1.0,"locked":false,"ask_events":true,"nod":false,"pace":"live"},"host":"m1","owner":null,"sequel":null,"contest":null,"club":"rG3xL_PToMmiQGI4","members":{"m1":{"id":"m1","holder":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","name":"Ann","key":null,"used_key":null,"sides":[],"ready":true,"pauses":"usual","gone":false}},"members_made":2,"seats":{"p1":{"member":"m1","bot":null,"role":null,"pauses":"usual","kept_for":null,"until_back":false},"p2":{"member":null,"bot":null,"role":null,"pauses":"usual","kept_for":null,"until_back":false}}}','stemtide record 1
game: pandemic
rules: 2
players: 2
epidemics: 5
brink: false
challenges: none
edition: 2009
hands: open
confirm: true
seed: 309041040337167929396949895245379278235','2027-01-02T07:03:14.480+00:00',1);
INSERT INTO "members" VALUES('FsBlY9KVWSm0dUin','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1);
INSERT INTO "progress" VALUES('FsBlY9KVWSm0dUin',0,'2027-01-02T07:03:14.480+00:00','{"game":"pandemic","options":{"players":2,"epidemics":5,"brink":false,"challenges":[],"edition":2009,"hands":"open","confirm":true},"roles":[],"turn":0,"result":null,"online":true,"phase":"lobby","known":false,"kind":"fresh","damaged":false,"awaited":[],"openly_awaited":[]}','{"version":0,"unseen":0,"marks":[],"shown":[]}','{"format":1,"game":"pandemic","options":{"players":2,"epidemics":5,"brink":false,"challenges":[],"edition":2009,"hands":"open","confirm":true},"waiting":"action","current":"p2","cubes":{"essen":{"blue":2},"new-york":{"blue":1},"san-francisco":{"blue":3},"bogota":{"yellow":3},"los-angeles":{"yellow":3},"santiago":{"yellow":1},"chennai":{"black":2},"riyadh":{"black":1},"bangkok":{"red":2}},"stations":["atlanta"],"cures":{},"supply":{"blue":18,"yellow":17,"black":21,"red":22},"outbreaks":0,"epidemics_drawn":0,"player_piles":[10,10,10,10,10],"player_discards":[],"infection_layers":[],"infection_discards":["san-francisco","los-angeles","bogota","essen","chennai","bangkok","new-york","santiago","riyadh"],"strain":null,"strain_effects":[],"removed_cubes":{},"quiet_night":false,"travel_ban":null,"actions_left":4,"bt":null,"players":[{"role":"contingency-planner","at":"atlanta","stored":null,"samples":{},"hand":["madrid","johannesburg","delhi","istanbul"]},{"role":"medic","at":"atlanta","stored":null,"samples":{},"hand":["st-petersburg","sao-paulo","bangkok","seoul"]}],"player_deck":["new-york","lagos","epidemic","one-quiet-night","los-angeles","baghdad","bogota","moscow","paris","buenos-aires","jakarta","forecast","essen","milan","hong-kong","airlift","epidemic","tehran","sydney","kolkata","manila","epidemic","beijing","cairo","taipei","santiago","mexico-city","chennai","karachi","shanghai","osaka","chicago","washington","ho-chi-minh-city","epidemic","khartoum","atlanta","tokyo","san-francisco","kinshasa","london","montreal","riyadh","mumbai","government-grant","resilient-population","miami","epidemic","lima","algiers"],"infection_deck":["cairo","algiers","miami","st-petersburg","tehran","istanbul","kinshasa","montreal","lima","buenos-aires","delhi","shanghai","khartoum","manila","milan","tokyo","london","washington","sydney","mumbai","madrid","jakarta","seoul","atlanta","johannesburg","mexico-city","beijing","karachi","chicago","baghdad","sao-paulo","moscow","hong-kong","lagos","osaka","paris","kolkata","ho-chi-minh-city","taipei"],"seed":"309041040337167929396949895245379278235","resume":{"turn":1,"shuffles":0,"steps":[{"step":"actions","detail":0}],"part":null,"result":null,"has_drawn":false,"used":[],"just_cured":null,"hazards_drawn":[],"bt_trail":null,"treated":{},"mobile_hospital":false,"special_orders":[],"bt_secrets":null,"looks":[],"shown":[[],[]],"removed_player_cards":[],"removed_infection_cards":[]}}');
CREATE INDEX tables_by_club ON club_tables (club);
CREATE INDEX club_history ON club_games (club, season, number);
CREATE INDEX club_scores ON club_games (club, season, game, difficulty, advantage, players, winner, score)
;
CREATE TABLE former_members (
    id TEXT NOT NULL,
    member TEXT NOT NULL,
    holder TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (id, member)
) WITHOUT ROWID;
INSERT INTO "former_members" VALUES('FsBlY9KVWSm0dUin','m2','0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21','Cat');
CREATE INDEX former_members_by_holder ON former_members (holder)
;
COMMIT;
PRAGMA user_version = 5;
