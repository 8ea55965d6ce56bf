- name: kubeadm misses the bridge sysctl
  cause: kernel-module-missing
  fix: modprobe -a br_netfilter
  input: |
    [preflight] Some fatal errors occurred:
        [ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables does not exist
    root@quince:~# lsmod | grep br_netfilter
    root@quince:~# sysctl net.bridge.bridge-nf-call-iptables
    sysctl: cannot stat /proc/sys/net/bridge/bridge-nf-call-iptables: No such file or directory

- name: Ubuntu on a Raspberry Pi has no vxlan
  cause: kernel-module-missing
  fix: linux-modules-extra-raspi
  input: |
    Jan 15 18:00:20 quince k3s[1502]: time="2023-01-15T18:00:20Z" level=fatal msg="flannel exited: operation not supported"
    root@quince:~# modprobe vxlan
    modprobe: FATAL: Module vxlan not found in directory /lib/modules/5.15.0-1012-raspi

- name: Rancher on AlmaLinux 9
  cause: kernel-module-missing
  fix: iptable_nat
  asks: lsmod|k3s\.log
  never: hierarchy=0
  input: |
    [root@quince ~]# cat /etc/redhat-release
    AlmaLinux release 9.4 (Seafoam Ocelot)
    [root@quince ~]# docker logs mgmt
    2024/10/04 06:11:40 [INFO] Rancher version v2.9.2 (6c2d395f8) is starting
    2024/10/04 06:11:52 [FATAL] k3s exited with: exit status 1

- name: Rancher's inner log names the table
  cause: kernel-module-missing
  verdict: diagnosed
  input: |
    [root@quince ~]# docker ps -a
    CONTAINER ID   IMAGE                    COMMAND           CREATED       STATUS                         PORTS   NAMES
    7be1c09a55d2   rancher/rancher:v2.9.2   "entrypoint.sh"   4 hours ago   Restarting (1) 8 seconds ago           mgmt
    [root@quince ~]# tail -n 2 k3s.log
    time="2024-10-04T06:11:45Z" level=warning msg="Failed to load kernel module iptable_nat with modprobe"
    iptables v1.8.8 (legacy): can't initialize iptables table `filter': Table does not exist (do you need to insmod?)
    [root@quince ~]# lsmod | grep iptable_

- name: a vendor kernel lacks nf_tables
  cause: kernel-module-missing
  fix: iptables-legacy
  input: |
    Jan 15 18:00:20 quince dockerd[846]: failed to start daemon: failed to create NAT chain DOCKER: iptables failed: iptables -t nat -N DOCKER: iptables/1.8.7 Failed to initialize nft: Protocol not supported

- name: kube-proxy lacks IPVS
  cause: kernel-module-missing
  fix: ip_vs_rr
  input: |
    E0115 18:00:20.118311       1 server.go:558] "Error running ProxyServer" err="can't use the IPVS proxier: Ipvs not supported"

- name: a warning about a module that is built in
  silent: true
  input: |
    Jan 15 18:00:20 quince k3s[1502]: time="2023-01-15T18:00:20Z" level=warning msg="Failed to load kernel module br_netfilter with modprobe"

- name: only IPv6 tables are absent
  not: kernel-module-missing
  input: |
    ip6tables v1.8.7 (legacy): can't initialize ip6tables table `nat': Table does not exist (do you need to insmod?)

- name: Docker 28 needs the raw table
  cause: kernel-module-missing
  fix: modprobe -a iptable_raw
  input: |
    Error response from daemon: Unable to enable DIRECT ACCESS FILTERING - DROP rule: iptables v1.8.7 (legacy): can't initialize iptables table `raw': Table does not exist (do you need to insmod?)

- name: a board's kernel lacks many modules
  cause: kernel-module-missing
  input: |
    Warning: Extension comment revision 0 not supported, missing kernel module?
    ipset v7.17: Cannot open session to kernel.
    Error response from daemon: failed to add the host (veth41) <=> sandbox (veth77) pair interfaces: operation not supported
    F0115 18:00:20.118311       1 server.go:495] open /proc/sys/net/netfilter/nf_conntrack_max: no such file or directory

- name: the overlay module does not fit the running kernel
  cause: kernel-module-missing
  fix: modprobe -a overlay
  input: |
    Jan 15 18:00:20 quince dockerd[846]: time="2020-01-15T18:00:20Z" level=error msg="failed to mount overlay: no such device" storage-driver=overlay2
    root@quince:~# modprobe overlay
    modprobe: ERROR: could not insert 'overlay': Exec format error

- name: kubeadm cannot read the kernel's options
  cause: kernel-module-missing
  fix: /boot/config-
  input: |
        [ERROR SystemVerification]: failed to parse kernel config: unable to load kernel module: "configs"

- name: vxlan is loaded now
  open: kernel-module-missing
  input: |
    Jan 15 18:00:20 quince k3s[1502]: time="2023-01-15T18:00:20Z" level=fatal msg="flannel exited: operation not supported"
    root@quince:~# lsmod | grep vxlan
    vxlan                  77824  0

- name: an old kube-proxy on a host with nftables
  not: kernel-module-missing
  input: |
    E0115 18:00:20.118311       1 proxier.go:647] error creating chain "KUBE-FORWARD": exit status 3: iptables v1.6.0: can't initialize iptables table `filter': Table does not exist (do you need to insmod?)
    root@quince:~# iptables -V
    iptables v1.8.2 (nf_tables)

- name: a new kube-proxy finds iptables unusable
  cause: kernel-module-missing
  asks: lsmod
  input: |
    E0115 18:00:20.118311       1 server.go:556] "Error running ProxyServer" err="iptables is not available on this host"

- name: link type unsupported, in the words of k3s and Cilium
  cause: kernel-module-missing
  input: |
    level=fatal msg="flannel exited: failed to register flannel network: could not create wireguard interface: not supported"
    level=fatal msg="failed to start: daemon creation failed: creating device cilium_vxlan: maybe kernel module for vxlan is not available?" subsys=daemon

- name: ipvs modules absent, in the words of kube-proxy
  cause: kernel-module-missing
  input: |
    unable to create proxier: can't use ipvs: Could not get ipvs family information from the kernel. It is possible that ipvs is not enabled in your kernel.

- name: iptables extension absent, in the words of kube-proxy and k3s and Calico
  cause: kernel-module-missing
  input: |
    "Error running ProxyServer" err="No iptables support for family: IPv4"
    "Failed to execute iptables-restore" err="exit status 2: ip6tables-restore v1.8.9 (nf_tables): unknown option "--xor-mark""
    failed to run iptables command: ip6tables v1.8.9 (legacy): unknown option "--set-xmark"
    [WARNING][675] table.go 1191: Failed to execute ip(6)tables-restore command error=exit status 2 errorOutput="ip6tables-restore v1.8.2 (legacy): Couldn't load match `rpfilter':No such file or directory"

- name: netlink unsupported, in the words of cni and MicroK8s and k3s check-config
  cause: kernel-module-missing
  input: |
    plugin type="bandwidth" failed (add): create qdisc: no such file or directory
    microk8s.daemon-kubelite[812]: Failed to load br_netfilter. Calico might not work properly.
    - CONFIG_BRIDGE_NETFILTER: missing (fail)
    level=fatal msg="failed to start: daemon creation failed: failed while reinitializing datapath: inserting ipv4 proxy routing rule 9: from all to all lookup 2004 mark 0x200 mask 0xf00 proto kernel: operation not supported" subsys=daemon

- name: the kernel has no working MARK target for IPv6
  cause: kernel-module-missing
  input: |
    ip6tables-restore v1.8.9 (nf_tables): unknown option "--xor-mark"

- name: the kernel has no CT target
  cause: kernel-module-missing
  input: |
    iptables v1.8.7 (legacy): unknown option "--notrack"

- name: mount does not know overlay
  cause: kernel-module-missing
  input: |
    mount: /mnt/t: unknown filesystem type 'overlay'.

- name: the kernel refuses a rule in the middle of an nftables ruleset
  cause: kernel-module-missing
  input: |
    /dev/stdin:57:31-44: Error: Could not process rule: No such file or directory

- name: clearing a table that was never made
  not: kernel-module-missing
  input: |
    /dev/stdin:1:17-30: Error: Could not process rule: No such file or directory

- name: the running kernel is uninstalled
  cause: kernel-module-missing
  kind: indirect
  input: |
    root@fern:~# uname -r
    5.15.0-91-generic
    root@fern:~# apt-get -y autoremove
    Removing linux-modules-5.15.0-91-generic (5.15.0-91.101) ...
    root@fern:~# systemctl is-active docker
    failed

- name: an earlier kernel is uninstalled
  not: kernel-module-missing
  input: |
    root@fern:~# uname -r
    5.15.0-94-generic
    root@fern:~# apt-get -y autoremove
    Removing linux-modules-5.15.0-91-generic (5.15.0-91.101) ...
    root@fern:~# ls /lib/modules
    5.15.0-94-generic
    root@fern:~# systemctl is-active docker
    failed

- name: an upgrade without a reboot
  cause: kernel-module-missing
  kind: indirect
  input: |
    [root@fern ~]# uname -r
    6.7.4-arch1-1
    [root@fern ~]# ls /lib/modules
    6.7.6-arch1-2
    [root@fern ~]# systemctl is-active docker
    failed

- name: Enterprise Linux 10 without the extra modules
  cause: kernel-module-missing
  kind: indirect
  input: |
    [root@fern ~]# cat /etc/redhat-release
    Rocky Linux release 10.0 (Red Quartz)
    [root@fern ~]# rpm -q kernel-modules-extra
    package kernel-modules-extra is not installed
    [root@fern ~]# journalctl -u rke2-server | tail -1
    iptables v1.8.11 (nf_tables):  RULE_INSERT failed (No such file or directory): rule in chain INPUT
