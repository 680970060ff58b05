import type { VNode } from 'preact';
import { useLoad } from './hooks';
import { Message } from './Page';

/** A page whose code is fetched when it is first needed. */
export function lazy<Props extends object>(load: () => Promise<(props: Props) => VNode | null>) {
  return (props: Props) => {
    const { value: Loaded, error } = useLoad(load, null);
    if (error) return <Message title="The page cannot be loaded">Check your connection, and reload.</Message>;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
