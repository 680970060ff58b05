import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import { Menu } from '../../lib/ui/Menu';
import { Link } from '../../lib/ui/Page';
import { useKept } from '../../lib/ui/useKept';
import type { ClubMember, SeatId } from '../../protocol';
import type { ClubAdmin } from '../../state/club/admin';
import { namesIn } from '../../state/club/names';
import { Cards } from '../share/Cards';
import { OriginPicker, useOrigin } from '../share/ShareLinks';
import { NamesField } from './NamesField';

export const cardOf = ({ id, desk }: ClubAdmin, { name, invite, code }: ClubMember) => ({
  above: desk.name,
  name,
  path: `/clubs/${id}#invite=${invite}`,
  code,
});

function Row({ admin, member, onCard }: { admin: ClubAdmin; member: ClubMember; onCard(): void }) {
  const { seat, name, devices } = member;
  const rename = () =>
    admin.confirm(
      {
        title: t`Rename ${name}`,
        text: t`Events that have been created keep the old name.`,
        verb: t`Rename`,
        reversible: true,
        fields: [{ label: t({ message: 'Name', context: 'of a person' }), value: name, required: true, maxLength: 80 }],
      },
      (name = '') => ({ do: 'rename_member', member: seat, name }),
    );
  const newCard = () =>
    admin.confirm(
      {
        title: t`A new card for ${name}?`,
        text: t`The old card stops working, and its devices are signed out.`,
        verb: t`Replace the card`,
      },
      () => ({ do: 'new_card', member: seat }),
    );
  const erase = () =>
    admin.confirm(
      {
        title: t`Erase ${name}?`,
        text: t`The name, the messages and the progress go from the club and all its events, for good. The games stay. Backups and archives that you have saved still hold them.`,
        verb: t`Erase for good`,
      },
      () => ({ do: 'erase', member: seat }),
    );
  const items = [
    { text: t`Rename…`, run: rename },
    !member.is_free && {
      text: t`Free the name`,
      hint: t`Its devices are signed out, and the club’s QR code offers it again.`,
      run: () => admin.act({ do: 'sign_out', members: [seat] }),
    },
    { text: t`Replace the card…`, run: newCard },
    { text: t`Erase…`, run: erase },
  ];
  return (
    <li class="row" aria-label={name}>
      <span class="grows">
        {name} <small class="muted">{devices > 0 && plural(devices, { one: '# device', other: '# devices' })}</small>
      </span>
      <Button onClick={onCard}>{t`Card`}</Button>
      <Menu label={t`More for ${name}`} items={items} />
    </li>
  );
}

function AddMembers({ admin }: { admin: ClubAdmin }) {
  const [text, setText] = useKept(`new-members.${admin.id}`, '');
  const request = useRequest();
  const add = () => request.run(() => admin.send({ do: 'add_members', names: namesIn(text) }).then(() => setText('')));
  return (
    <section class="card stack">
      <h2>{t`Add members`}</h2>
      <NamesField key={admin.desk.members.length} text={text} onChange={setText} />
      <p class="muted">{t`Names that the club has already are passed over. Type a namesake with an initial or a number.`}</p>
      <FormError text={request.error} />
      <Button class="primary" disabledReason={text.trim() ? undefined : t`Type the names first.`} onClick={add}>
        {t`Add members`}
      </Button>
    </section>
  );
}

export function MemberList({ admin }: { admin: ClubAdmin }) {
  const { members } = admin.desk;
  const [shown, show] = useState<SeatId>();
  const choice = useOrigin();
  const signOutAll = () =>
    admin.confirm(
      {
        title: t`Sign everyone out?`,
        text: t`Everyone can then choose their name again, as after this computer’s address has changed. Cards and progress stay.`,
        verb: t`Sign out`,
        reversible: true,
      },
      () => ({ do: 'sign_out', members: members.map(({ seat }) => seat) }),
    );
  const holder = members.find(({ seat }) => seat === shown);
  return (
    <div class="two-columns">
      <section class="card stack">
        <div class="row wraps">
          <Link to={`/clubs/${admin.id}/cards`} class="button">
            {t`Print the cards`}
          </Link>
          <Button onClick={signOutAll}>{t`Sign everyone out`}</Button>
        </div>
        <ul class="people">
          {members.map(member => (
            <Row key={member.seat} admin={admin} member={member} onCard={() => show(member.seat)} />
          ))}
        </ul>
      </section>
      <AddMembers admin={admin} />
      {holder && choice && (
        <Dialog title={t`Card`} onClose={() => show(undefined)}>
          <OriginPicker {...choice} />
          <Cards origin={choice.origin} cards={[cardOf(admin, holder)]} />
        </Dialog>
      )}
    </div>
  );
}
