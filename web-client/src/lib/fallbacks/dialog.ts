/** `<dialog>` for iOS before 15.4, where it is an unknown element. */

import polyfill from 'dialog-polyfill';
import './dialog.css';

Object.assign(HTMLUnknownElement.prototype, {
  showModal(this: HTMLDialogElement) {
    polyfill.forceRegisterDialog(this);
    this.showModal();
  },
});
