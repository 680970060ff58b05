import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { reloadForMissingFile } from '../missingFile';
import { useLoad } from './hooks';
import { MessagePage } from './Page';

/** A page whose code is fetched when it is first needed. */
export function lazy<Props extends object>(load: () => Promise<{ default: (props: Props) => VNode | null }>) {
  return (props: Props) => {
    const { value: page, error } = useLoad(load, null);
    useEffect(() => {
      if (error) reloadForMissingFile();
    }, [error]);
    if (error) {
      return (
        <MessagePage
          title={t`The page cannot be loaded`}
        >{t`Check your connection. It tries again by itself.`}</MessagePage>
      );
    }
    return page ? <page.default {...props} /> : null;
  };
}
