import { useState } from "preact/hooks";
import { t } from "../../lib/i18n/catalogue.ts";
import { Button } from "../../ui/Button.tsx";

const LONGEST_TITLE = 40;

type FieldProps = { label: string; value: string; longest?: number; change(value: string): void };

export function TitleField({ label, value, longest = LONGEST_TITLE, change }: FieldProps) {
  return (
    <label class="field name-field">
      <span>{label}</span>
      <input
        type="text"
        required
        pattern=".*\S.*"
        maxLength={longest}
        value={value}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}

type Props = Omit<FieldProps, "change"> & { action?: string; save(value: string): void };

/** One line of text with its button. Without an `action` it is for renaming, and says when that is done. */
export function TitleForm({ value, action, save, ...field }: Props) {
  const [typed, type] = useState<string>();
  const send = (event: Event) => {
    event.preventDefault();
    save((typed ?? value).trim());
  };
  const isSaved = !action && typed?.trim() === value;
  return (
    <form class="name-form" onSubmit={send}>
      <TitleField {...field} value={typed ?? value} change={type} />
      <Button type="submit" primary={Boolean(action)} icon={isSaved ? "check" : undefined} aria-live="polite">
        {action ?? t(isSaved ? "club.saved" : "club.save")}
      </Button>
    </form>
  );
}
