only cause:
  digest: 355179072
  setUp:
    file /home/student/crds.txt: no file
    file /home/student/renew.txt: no file
  solution:
    file /home/student/crds.txt: |-
      certificates.certs.example.com
      issuers.certs.example.com
    file /home/student/renew.txt: |+
      GROUP:      certs.example.com
      KIND:       Certificate
      VERSION:    v1

      FIELD: renewBefore <string>


      DESCRIPTION:
          How long before expiry a new certificate is ordered.

