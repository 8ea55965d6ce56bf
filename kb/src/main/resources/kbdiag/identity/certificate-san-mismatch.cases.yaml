- name: a public address is not listed
  cause: certificate-san-mismatch
  fix: 192.0.2.40
  input: |
    Unable to connect to the server: tls: failed to verify certificate: x509: certificate is valid for 10.96.0.1, 10.4.0.9, not 192.0.2.40

- name: the join uses an address that the certificate lacks
  cause: certificate-san-mismatch
  input: |
    # kubeadm join 192.0.2.40:6443 --token [redacted]
    error execution phase preflight: couldn't validate the identity of the API Server: client rate limiter Wait returned an error: context deadline exceeded
    # openssl x509 -noout -text -in /etc/kubernetes/pki/apiserver.crt
    Certificate:
            Validity
                Not Before: Feb 11 08:00:00 2025 GMT
                Not After : Feb 11 08:00:00 2026 GMT
                X509v3 Subject Alternative Name:
                    DNS:cp1, DNS:kubernetes, IP Address:10.96.0.1, IP Address:10.4.0.9

- name: a registry's names are not the cluster's
  not: certificate-san-mismatch
  input: |
    Error response from daemon: Get "https://10.4.0.50/v2/": x509: cannot validate certificate for 10.4.0.50 because it doesn't contain any IP SANs

- name: certificate lacks name, in the words of curl and Rancher agent
  cause: certificate-san-mismatch
  input: |
    curl: (60) SSL: no alternative certificate subject name matches target host name '10.0.0.5'
    level=fatal msg="Server certificate does not contain correct DNS and/or IP address entries in the Subject Alternative Names (SAN). Certificate information is displayed above."

- name: the message is retyped from the screen
  cause: certificate-san-mismatch
  input: |
    x509 certificate is valid 10.3.0.2, 127.0.0.1 not 10.8.0.2

- name: openssl is asked to verify the name
  cause: certificate-san-mismatch
  input: |
    Verify return code: 62 (hostname mismatch)
