cause: node-interface-no-address
prior: rare
title: {en: "The interface that the node is told to use has no address", zh: "节点指定的网卡没有 IP 地址"}
explanation:
  en: The interface named for the node or its pod network is missing, down, or has no address of the family needed. A VPN or DHCP interface often gets its address only after the service has started.
  zh: 为节点或 Pod 网络指定的网卡不存在、未启用，或没有所需协议族的地址。VPN 或 DHCP 网卡常常在服务启动之后才获得地址。

terms:
  chosen-interface:
    - {is: '{{interface}}'}
    - {is: '${INTERFACE:?the name of the interface}'}

signatures:
  - id: interface-without-address
    role: fault
    match:
      - 'can''t find ip for interface (?P<interface>[\w.-]*\w)'
      - 'does not have a correct global unicast ip|unable to get global unicast ip'
      - 'the interface (?P<interface>[\w.-]+) is not up'
      - 'failed to find IPv[46] address for interface (?P<interface>[\w.-]*\w)'
      - 'no IPv[46] address found for given interface'
      - '(?:unable to find|error looking up) interface.*no such network interface'
      - 'Failed to find interface to use that matches|could not match pattern \S+ to any of the available network'
      - 'Couldn''t autodetect an IPv[46] address|Unable to auto-detect an IPv4 address'
      - 'no acceptable interface with global unicast address'
      - 'no IPv4 or IPv6 addresses configured or detected'
      - 'is not valid interface, reason'
    examples:
      - 'can''t find ip for interface wg0'
      - 'interface wg0 does not have a correct global unicast ip'
      - 'the interface wg0 is not up'
      - 'failed to find IPv4 address for interface eth1'
      - 'no IPv4 address found for given interface'
      - 'unable to find interface: route ip+net: no such network interface'
      - 'Failed to find interface to use that matches the interfaces and/or regexes provided'
      - 'Couldn''t autodetect an IPv4 address.'
      - 'no acceptable interface with global unicast address'
      - '[WARNING][9] startup/startup.go 572: no IPv4 or IPv6 addresses configured or detected, required for Calico networking'
      - 'level=fatal msg="eth0 is not valid interface, reason: get eth0 failed, error: Link not found"'
    source: k3s 1.21 pkg/netutil/iface.go and 1.31 pkg/util/net.go; flannel 0.27 main.go, pkg/ip/iface.go and pkg/ipmatch/match.go; calico 3.31 node/pkg/lifecycle/startup; flannel main.go; calico node/pkg/lifecycle/startup/startup.go; kube-vip pkg/kubevip/config_manager.go
  - id: node-lacks-address-family
    role: fatal
    match: 'was enabled but no IPv[46] address was found on node'
    examples: 'unable to initialize network policy controller: IPv6 was enabled but no IPv6 address was found on node'
    source: https://github.com/k3s-io/k3s/issues/8281
    reported: true

checks:
  - use: addresses

fixes:
  - id: wait-for-interface
    summary: {en: "start the service only once the interface has an address", zh: "等网卡获得地址之后再启动服务"}
    risk: restart
    caution:
      en: The interface must be configured to get an address. If it is the wrong one, correct flannel-iface or the network plugin's setting instead.
      zh: 该网卡必须已配置为能获得地址。如果是网卡名称写错了，请改正 flannel-iface 或网络插件的相应设置。
    commands:
      - ip link set "{{chosen-interface}}" up
      - mkdir -p /etc/systemd/system/{{unit}}.service.d && printf '[Service]\nExecStartPre=/bin/sh -c "until ip addr show dev %s scope global | grep -q inet; do sleep 2; done"\n' "{{chosen-interface}}" > /etc/systemd/system/{{unit}}.service.d/90-wait-for-address.conf
      - systemctl daemon-reload && systemctl restart --no-block {{unit}}
    verify: '{{verify-node}}'
    rollback: rm /etc/systemd/system/{{unit}}.service.d/90-wait-for-address.conf && systemctl daemon-reload

references:
  - https://docs.k3s.io/cli/agent
