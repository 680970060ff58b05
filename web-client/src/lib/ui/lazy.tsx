import type { VNode } from 'preact';
import { useLoad } from './hooks';
import { MessagePage } from './Page';

/** A page whose code is fetched when it is first needed. */
export function lazy<Props extends object>(load: () => Promise<{ default: (props: Props) => VNode | null }>) {
  return (props: Props) => {
    const { value: page, error } = useLoad(load, null);
    if (error) return <MessagePage title="The page cannot be loaded">Check your connection, and reload.</MessagePage>;
    return page ? <page.default {...props} /> : null;
  };
}
