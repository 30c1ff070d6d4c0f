import type { Controller } from '../../api/controller.ts';
import type { Disks } from '../../api/storage/disks.ts';
import { attachDetach } from './attach-detach.ts';
import { binder } from './binder.ts';
import { attacher, driverRegistration } from './csi-plugin.ts';
import type { Driver } from './drivers/driver.ts';
import { localPath } from './drivers/local-path.ts';
import { networkDisk } from './drivers/network-disk.ts';
import { ephemeralVolumes } from './ephemeral.ts';
import { expansionNotice, fileSystemResizer, resizer } from './expansion.ts';
import { claimProtection, volumeProtection } from './protection.ts';
import { provisioner } from './provisioner.ts';
import { reclaimer } from './reclaimer.ts';

const CSI_DRIVERS: readonly Driver[] = [networkDisk];

export const DRIVERS: readonly Driver[] = [localPath, ...CSI_DRIVERS];

/** Those of a driver are in every world, but act only while its Pod runs. */
export function storageControllers(disks: Disks): Controller[] {
  return [
    ephemeralVolumes,
    reclaimer(disks),
    binder,
    attachDetach,
    claimProtection,
    volumeProtection,
    expansionNotice,
    fileSystemResizer,
    driverRegistration(CSI_DRIVERS),
    ...DRIVERS.map((driver) => provisioner(driver, disks)),
    ...CSI_DRIVERS.flatMap((driver) => [attacher(driver), resizer(driver)]),
  ];
}
