- name: nft wrote into the filter table
  cause: iptables-backend-mismatch
  fix: prefer-bundled-bin
  input: |
    Mar 04 10:00:01 cp1 k3s[655]: F0304 10:00:01.118311     655 network_policy_controller.go:290] failed to list chains: iptables v1.8.7 (nf_tables): table `filter' is incompatible, use 'nft' tool.

- name: a legacy image on an nftables host
  cause: iptables-backend-mismatch
  input: |
    E0304 10:00:01.118311       1 proxier.go:647] error creating chain "KUBE-SERVICES": exit status 3: iptables v1.6.0: can't initialize iptables table `nat': Table does not exist (do you need to insmod?)
    # iptables --version
    iptables v1.8.7 (nf_tables)

- name: a known bad release, with rules in both back ends
  cause: iptables-backend-mismatch
  input: |
    Mar 04 10:00:01 cp1 k3s[655]: E0304 10:00:01.118311     655 iptables.go:115] Failed to ensure iptables rules: Error checking rule existence: exit status 1
    Mar 04 10:00:01 cp1 k3s[655]: # Warning: iptables-legacy tables present, use iptables-legacy to see them
    root@cp1:~# iptables --version
    iptables v1.8.2 (nf_tables)

- name: the kernel refuses an early nftables build
  open: iptables-backend-mismatch
  input: |
    Mar 04 10:00:01 build1 dockerd[8145]: failed to start daemon: iptables v1.8.2 (nf_tables): CHAIN_ADD failed (No such file or directory): chain PREROUTING

- name: nftables lacks a target
  open: iptables-backend-mismatch
  input: |
    Mar 04 10:00:01 build1 dockerd[8145]: failed to start daemon: Unable to enable NAT rule: iptables v1.8.7 (nf_tables): Chain 'MASQUERADE' does not exist

- name: nftables alone is no fault
  silent: true
  not: iptables-backend-mismatch
  input: |
    # iptables --version
    iptables v1.8.4 (nf_tables)

- name: Calico's ipset is too old
  cause: iptables-backend-mismatch
  never: update-alternatives
  input: |
    2024-03-04 10:00:01.747 [ERROR][61] felix/ipsets.go 671: Bad return code from 'ipset list'. stderr="ipset v7.1: Kernel and userspace incompatible: settype hash:ip,port with revision 6 not supported by userspace."

- name: iptables cannot read rules, in the words of k3s check-config and iptables
  cause: iptables-backend-mismatch
  input: |
    - /usr/sbin iptables v1.8.2 (nf_tables): should be older than v1.8.0, newer than v1.8.3, or in legacy mode (fail)
    iptables v1.8.9 (nf_tables): Error: cmp sreg undef

- name: firewalld has no iptables to pass Docker's rules to
  cause: iptables-backend-mismatch
  input: |
    failed to create NAT chain DOCKER: COMMAND_FAILED: INVALID_IPV: 'ipv4' is not a valid backend or is unavailable

- name: the nft inside kube-proxy crashes on the host's rules
  cause: iptables-backend-mismatch
  input: |
    E0304 10:00:01.118311       1 proxier.go:1788] "nftables sync failed" err="signal: segmentation fault (core dumped)" ipFamily="IPv4"
