import { UsageError } from '../../../shell/options.ts';
import type { Flags } from '../flags.ts';

export const CURL_FLAGS: Flags = {
  simulated: `s|silent S|show-error f|fail k|insecure L|location I|head i|include|show-headers v|verbose o|output=
    O|remote-name H|header= X|request= d|data|data-raw|data-binary= A|user-agent= u|user= w|write-out= D|dump-header=
    m|max-time= connect-timeout= retry= resolve= connect-to= cacert= E|cert= key= url= V|version
    no-progress-meter 4|ipv4 http1.1 N|no-buffer noproxy= compressed g|globoff no-keepalive tls-max= 1|tlsv1|tlsv1.0 tlsv1.1
    tlsv1.2 tlsv1.3`,
  lacking: `# : 0 2 3 6 a b B c C e F G h j J K l M n p P q Q r R t T U x y Y z Z abstract-unix-socket alt-svc anyauth
    append aws-sigv4 basic ca-native capath cert-* ciphers compressed-ssh config continue-at cookie* create-* crlf* curves
    data-* delegation digest disable* disallow-username-in-url dns-* doh-* egd-file engine etag-* expect100-timeout fail-*
    false-start form* ftp-* get happy-eyeballs-timeout-ms haproxy-* help hostpub* hsts http0.9 http1.0 http2* http3*
    ignore-content-length interface ipfs-gateway ipv6 json junk-session-cookies keepalive* key-type krb libcurl limit-rate
    list-only local-port location-trusted login-options mail-* manual max-filesize max-redirs metalink negotiate netrc* next
    no-* ntlm* oauth2-bearer output-dir parallel* pass path-as-is pinnedpubkey post30* preproxy progress-bar proto* proxy*
    pubkey quote random-file range rate raw referer remote-* remove-on-error request-target retry-* sasl-* service-name
    socks* speed-* ssl* stderr styled-output suppress-connect-headers tcp-* telnet-option tftp-* time-cond tls13-ciphers tlsauthtype tlspassword tlsuser
    tr-encoding trace* unix-socket upload-file url-query use-ascii variable xattr`,
  unknown: (option) =>
    new UsageError(`option ${option}: is unknown\ncurl: try 'curl --help' or 'curl --manual' for more information`, 2),
};
