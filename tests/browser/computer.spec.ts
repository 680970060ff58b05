import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectText, test } from './support';
import { createClub } from './support/club';

test('other devices are let in, seen arriving, allowed to create, and shut out', async ({ server, visitor }) => {
  const [teacher, phone] = [await visitor(), await visitor('phone')];
  const open = () => phone.page.goto(server.networkOrigin);
  await expect(open()).rejects.toThrow('ERR_CONNECTION_REFUSED');
  await teacher.page.goto(server.home);
  /** The page may show a choice before it is saved, and takes no other until then. */
  const saved = pressing =>
    Promise.all([teacher.page.waitForResponse(answer => answer.request().method() === 'PUT'), pressing]);
  await saved(teacher.press('Let other devices in'));
  await expect(teacher.button('Shut other devices out')).toBeVisible();

  await open();
  await expectText(teacher, '1 device has got in.');
  await expectText(phone, 'games are started on the organiser’s computer');
  await expect(phone.page.getByRole('link', { name: 'This computer' })).toBeHidden();
  await expectAccessible(teacher.page);
  await phone.page.goto(`${server.networkOrigin}/computer`);
  await expectText(phone, 'This page is for the computer that Branchess runs on');

  await saved(teacher.page.getByLabel('Other devices may start their own games and events').click());
  await expect(teacher.page.getByRole('checkbox')).toBeChecked();
  await open();
  await expect(phone.button(/^Run an event/)).toBeVisible();

  await teacher.press('Shut other devices out');
  await expect(teacher.button('Let other devices in')).toBeVisible();
  await expect(open()).rejects.toThrow('ERR_CONNECTION_REFUSED');
});

test('a backup brings a deleted club back, and another file changes nothing', async ({ server, visitor }) => {
  const club = await createClub(server, 'Class 7B', ['Ana', 'Bo']);
  const teacher = await visitor();
  const { page } = teacher;
  await page.goto(`${server.home}/computer`);
  const [saved] = await Promise.all([page.waitForEvent('download'), teacher.press('Save a backup')]);
  const restore = async buffer => {
    await page.getByLabel('Restore a backup…').setInputFiles({ name: 'backup.sqlite', mimeType: '', buffer });
    await teacher.answer('Restore');
  };
  await server.call(`/clubs/${club.id}`, undefined, club.token, 'DELETE');
  await restore(Buffer.from('Ana\nBo\n'));
  await expectText(teacher, 'This is not a backup of Branchess');
  await expect(page.getByRole('listitem', { name: 'Class 7B' })).toBeHidden();

  await restore(readFileSync(await saved.path()));
  await expect(teacher.notice).toContainText('The backup has been restored.');
  await server.noteKeyOrigin();
  await teacher.press('Open', page.getByRole('listitem', { name: 'Class 7B' }));
  await expectText(teacher, 'Here: 0 of 2');
  await expectAccessible(page);
});
