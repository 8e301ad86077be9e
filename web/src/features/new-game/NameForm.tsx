import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n/catalogue.ts";
import { recall, remember } from "../../lib/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";

export const LONGEST_NAME = 24;

/** The player's name as stored in this browser, with its setter. */
export function useName(): [string, (name: string) => void] {
  const [name, setName] = useState(recall("name") ?? "");
  const change = (next: string) => {
    setName(next);
    remember("name", next.trim());
  };
  return [name, change];
}

type FieldProps = { name: string; change(name: string): void; focused?: boolean };

export function NameField({ name, change, focused }: FieldProps) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (focused && input.current?.focus()), []);
  return (
    <label class="field name-field">
      <span>{t("name-form.label")}</span>
      <input
        ref={input}
        type="text"
        required
        pattern=".*\S.*"
        title={t("name-form.needed")}
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        value={name}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}

type Props = { action: string; submit(name: string): void; children?(name: string): ComponentChildren };

export function NameForm({ action, submit, children }: Props) {
  const [name, setName] = useName();
  const send = (event: Event) => {
    event.preventDefault();
    submit(name.trim());
  };
  return (
    <form class="name-form" onSubmit={send}>
      <NameField name={name} change={setName} focused />
      <Button type="submit" primary>
        {action}
        <Icon name="next" />
      </Button>
      {children?.(name.trim())}
    </form>
  );
}
