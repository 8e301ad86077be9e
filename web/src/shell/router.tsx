import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

export function navigate(address: string): void {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export const openTable = ({ id }: { id: string }): void => navigate(`/table/${encodeURIComponent(id)}`);

export function usePath(): string {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => {
    const follow = () => setPath(location.pathname);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return path;
}

type LinkProps = { to: string; class?: string; label?: string; children: ComponentChildren };

export function Link({ to, label, children, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  };
  return (
    <a href={to} class={rest.class} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}
