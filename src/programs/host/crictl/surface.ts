import type { Surface } from '../../command-line/surface.ts';

const OUTPUT = 'output o quiet q template';
const CHOICE = 'name namespace state s label latest l last n';

export const CRICTL_SURFACE: Surface = {
  ...Object.fromEntries(
    'attach checkpoint completion create events imagefsinfo metricdescs metricsp port-forward rmi run runp runtime-config start stats statsp update update-runtime-config'
      .split(' ')
      .map((name) => [name, '']),
  ),
  '': 'config c image-endpoint i timeout t debug D enable-tracing tracing-endpoint tracing-sampling-rate-per-million profile-cpu profile-mem',
  exec: 'sync s timeout name pod p image state label latest l last n quiet q ignore-errors e parallel x transport tls-sni tls-ca tls-cert tls-key',
  images: 'verbose v filter f pinned',
  info: OUTPUT,
  inspect: `${OUTPUT} ${CHOICE} pod p image all a`,
  inspecti: `${OUTPUT} name filter f`,
  inspectp: `${OUTPUT} ${CHOICE}`,
  logs: 'reopen r limit-bytes stream s',
  pods: 'verbose v',
  ps: 'verbose v',
  pull: 'creds auth username u pod-config annotation a pull-timeout',
  rm: 'keep-logs k',
};
