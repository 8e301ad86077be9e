import "./upload.css";
import { useState } from "preact/hooks";
import { reasonOf } from "../api.ts";
import { explain, t } from "../catalogue.ts";
import { Frame } from "../pages/Frame.tsx";
import type { Message } from "../protocol.ts";
import { navigate } from "../router.tsx";
import { Alert } from "../ui/Alert.tsx";
import { Icon } from "../ui/Icon.tsx";
import { upload } from "./calls.ts";

export function Upload() {
  const [failure, setFailure] = useState<{ file: string; why: Message } | null>(null);
  const [dragging, setDragging] = useState(false);

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    setDragging(false);
    if (!file) return;
    upload(file).then(
      ({ id }) => navigate(`/review/${id}`),
      (error) => setFailure({ file: file.name, why: reasonOf(error) }),
    );
    input.value = ""; // so that the same file can be chosen again once it is mended
  }

  return (
    <Frame title={t("review.upload.link")} kind="review-upload">
      <p>{t("review.upload.about")}</p>
      <label class="drop" data-dragging={dragging}>
        <Icon name="file" />
        <b>{t("review.upload.choose")}</b>
        <span class="note">{t("review.upload.drop")}</span>
        <input
          type="file"
          onChange={(event) => open(event.currentTarget)}
          onDragEnter={() => setDragging(true)}
          onDragLeave={() => setDragging(false)}
        />
      </label>
      {failure && (
        <Alert
          text={t("start.open.failed", { file: failure.file, reason: explain(failure.why) })}
          close={() => setFailure(null)}
        />
      )}
      <p class="note">{t("review.upload.own")}</p>
    </Frame>
  );
}
