- name: every guest has the same NAT address
  cause: cni-interface-wrong
  fix: IP_AUTODETECTION_METHOD
  input: |
    2025-03-04 10:00:01.118 [WARNING][9] startup.go 1074: Calico node 'cp1' is already using the IPv4 address 10.0.2.15.

- name: BGP never comes up
  open: firewall-blocking
  cause: cni-interface-wrong
  input: |
    Warning  Unhealthy  kubelet  Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 172.18.0.1

- name: no address at all is another cause
  not: cni-interface-wrong
  input: |
    2025-03-04 10:00:01.118 [WARNING][9] startup.go 724: Couldn't autodetect an IPv4 address.

- name: an old Calico finds its address taken
  cause: cni-interface-wrong
  input: |
    ERROR: IP address 10.0.2.15 is already in use by host worker2

- name: Calico's pattern fits no interface
  cause: cni-interface-wrong
  input: |
    2025-03-04 10:00:01.486 [WARNING][9] startup/autodetection_methods.go 113: Unable to auto-detect an IPv4 address using interface regexes [eth.*]: no valid host interfaces found
    2025-03-04 10:00:01.487 [WARNING][9] startup/startup.go 505: Couldn't autodetect an IPv4 address.

- name: flannel is given a name that the host does not use
  cause: cni-interface-wrong
  fix: --iface
  never: calico
  input: |
    I0304 10:00:01.118311       1 main.go:210] Could not find valid interface matching eth0: error looking up interface eth0: route ip+net: no such network interface
    E0304 10:00:01.118412       1 main.go:234] Failed to find interface to use that matches the interfaces and/or regexes provided

- name: flannel passes over one name and takes the next
  silent: true
  input: |
    I0304 10:00:01.118311       1 main.go:210] Could not find valid interface matching eth0: error looking up interface eth0: route ip+net: no such network interface
    I0304 10:00:01.118412       1 main.go:527] Using interface with name ens192 and address 192.0.2.11

- name: Calico takes a bridge of Docker
  cause: cni-interface-wrong
  kind: indirect
  input: |
    2025-03-04 10:00:01.486 [INFO][9] startup/autodetection_methods.go 103: Using autodetected IPv4 address on interface br-0a1b2c3d4e5f: 172.18.0.1/16

- name: flannel takes the NAT adapter of VirtualBox
  cause: cni-interface-wrong
  kind: indirect
  input: |
    I0304 10:00:01.118412       1 main.go:527] Using interface with name enp0s3 and address 10.0.2.15
