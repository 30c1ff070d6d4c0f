import { type FlagValues, flag } from '../../../../command-line/flags.ts';
import { FILE_FLAGS } from '../../../flags.ts';
import { since } from '../../../revised.ts';
import { STREAM_FLAGS } from '../pods.ts';
import { PROFILES } from './profiles.ts';

export const DEBUG_FLAGS = {
  ...STREAM_FLAGS,
  filename: FILE_FLAGS.filename,
  container: flag.string('The name of the debugging container; in a copy, also one to change.', { short: 'c' }),
  image: flag.string('The image of the debugging container.'),
  imagePullPolicy: flag.string('Its pull policy.'),
  env: flag.stringSlice('Its variables, as NAME=value.'),
  argumentsOnly: flag.bool("Pass what follows -- as arguments to the image's own command."),
  attach: flag.bool('Join the container once it runs; -i does so too.'),
  target: flag.string('The container whose processes an ephemeral container should see.'),
  profile: since(
    'debugGeneralProfile',
    flag.string('The privileges to give it.', { default: 'general', values: [...PROFILES.keys()] }),
    { default: 'legacy' },
  ),
  custom: flag.string('A file with further fields for the container.', { values: 'files' }),
  copyTo: flag.string('Debug a copy of the Pod, with this name.'),
  replace: flag.bool('Delete the original of the copy.'),
  sameNode: flag.bool("Put the copy on the original's node."),
  setImage: flag.stringSlice('Images to change in the copy, as CONTAINER=IMAGE; * is every container.'),
  shareProcesses: flag.bool('Let the containers of the copy see all its processes.', { default: true }),
  keepLabels: flag.bool('Keep the labels in the copy.'),
  keepAnnotations: flag.bool('Keep the annotations in the copy.'),
  keepLiveness: flag.bool('Keep the liveness probes in the copy.'),
  keepReadiness: flag.bool('Keep the readiness probes in the copy.'),
  keepStartup: flag.bool('Keep the startup probes in the copy.'),
  keepInitContainers: flag.bool('Keep the init containers in the copy.', { default: true }),
};

export type DebugFlags = FlagValues<typeof DEBUG_FLAGS>;
