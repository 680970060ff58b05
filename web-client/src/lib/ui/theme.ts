import { effect } from '@preact/signals';
import { preference } from '../storage';

const chosen = preference<'light' | 'dark' | null>('theme', null);
const current = () => chosen.value ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

effect(() => {
  document.documentElement.dataset.theme = current();
});

export function switchTheme(): void {
  chosen.value = current() === 'dark' ? 'light' : 'dark';
}
