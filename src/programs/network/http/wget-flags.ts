import { type Flags, getoptError } from '../flags.ts';

/** BusyBox takes `--tries` and `-nv`, and does nothing with them. */
const SHARED = `q|quiet O|output-document= P|directory-prefix= t|tries= S|server-response spider header= post-data=
  U|user-agent= no-check-certificate no-verbose`;

export const BUSYBOX_FLAGS: Flags = {
  simulated: `${SHARED} T|timeout= no-cache`,
  lacking: 'c n o Y continue help no-clobber no-host-directories no-parent output-file passive-ftp post-file proxy',
  unknown: getoptError,
};

export const GNU_FLAGS: Flags = {
  simulated: `${SHARED} T|timeout|connect-timeout= ca-certificate= 4|inet4-only`,
  lacking: `6 a A b B c d D e E F h H i I k K l L m n N o p Q r R v V w x X accept* adjust-extension append-output
    ask-password auth-no-challenge background backup* base bind-address body-* ca-directory certificate* ciphers compression
    config content-* continue convert-* crl-file cut-dirs debug default-page delete-after dns-timeout domains exclude-*
    execute follow-* force-* ftp* help hsts-file http* ignore-* include-directories inet6-only input-file
    keep-session-cookies level limit-rate load-cookies local-encoding max-redirect method mirror no-* output-file
    page-requisites password pinnedpubkey post-file prefer-family preserve-permissions private-key* progress
    protocol-directories proxy-* quota random-wait read-timeout recursive referer regex-type reject* relative
    remote-encoding report-speed restrict-file-names retr* save-* secure-protocol show-progress span-hosts start-pos
    strict-comments timestamping trust-server-names unlink use-askpass user verbose version wait* warc-* xattr`,
  unknown: (option) => getoptError(option, 2),
};
