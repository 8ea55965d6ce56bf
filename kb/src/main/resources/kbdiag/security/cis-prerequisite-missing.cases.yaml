- name: RKE2 says so
  cause: cis-prerequisite-missing
  verdict: diagnosed
  fix: useradd
  input: |
    May 12 09:30:10 cp2 rke2[1410]: time="2025-05-12T09:30:10Z" level=fatal msg="missing required: user: unknown user etcd\nmissing required: group: unknown group etcd\n"

- name: the state shows it
  cause: cis-prerequisite-missing
  input: |
    [root@cp2 ~]# systemctl is-active rke2-server
    failed
    [root@cp2 ~]# cat /etc/rancher/rke2/config.yaml
    profile: cis
    [root@cp2 ~]# id etcd
    id: 'etcd': no such user

- name: the account exists
  ruledOut: cis-prerequisite-missing
  input: |
    [root@cp2 ~]# systemctl is-active rke2-server
    failed
    [root@cp2 ~]# cat /etc/rancher/rke2/config.yaml
    profile: cis
    [root@cp2 ~]# id etcd
    uid=992(etcd) gid=989(etcd) groups=989(etcd)

- name: the line is cut before the name
  cause: cis-prerequisite-missing
  input: |
    level=fatal msg="missing required: group: unknown gr
