cause: inodes-exhausted
prior: usual
title: {en: "The filesystem is out of inodes", zh: "文件系统的 inode 已耗尽"}
explanation:
  en: "Every file takes an inode. When they are used up, no file can be made and the error is \"no space left on device\", although df -h shows free space."
  zh: "每个文件都要占用一个 inode。inode 耗尽后无法再创建文件，即使 df -h 显示还有空间，也会报 “no space left on device”。"
consequences: [runtime-not-running, sandbox-image-unavailable, etcd-quorum-lost, datastore-unreachable]

signatures:
  - id: no-inodes-left
    role: fault
    match:
      - '^Free inodes: 0$'
      - 'has only [0-2]\.\d+% available inodes left'
    examples:
      - 'Free inodes: 0'
      - 'Filesystem on /dev/sda2, mounted on /var, at fern:9100 has only 0.41% available inodes left.'
    source: e2fsprogs libe2p; node_exporter's alerts

checks:
  - run: df -i
    answeredBy: Inodes
    why: {en: "100% under IUse% confirms it", zh: "IUse% 为 100% 即可确认"}
    sample: "Filesystem      Inodes   IUsed IFree IUse% Mounted on\n/dev/sda2      2621440 2621440     0  100% /"

fixes:
  - id: free-space
    summary:
      en: "delete old journals, rotated logs and unused images, and restart"
      zh: "删除旧的 journal、已轮转的日志和未使用的镜像，然后重启"
    risk: data-loss
    caution:
      en: "Copy away any old logs that you still need. If images cannot be pulled again (no internet, or imported by hand), use the offline form, which keeps them. Volumes and cluster data are not touched. If less than 20% is free afterwards, go on to the next fix."
      zh: "如仍需要旧日志，请先复制到别处。若镜像无法重新拉取（没有外网，或为手动导入），请使用保留镜像的离线命令。数据卷和集群数据不受影响。若之后空闲仍不足 20%，请继续下一个修复方案。"
    commands:
      - 'journalctl --vacuum-size=100M'
      - '{{delete-rotated-logs}}'
      - '{{delete-unused-images}}'
      - '{{restart-all}}'
    offline:
      - 'journalctl --vacuum-size=100M'
      - '{{delete-rotated-logs}}'
      - '{{restart-all}}'
    verify: 'df -i {{mount|/}} && {{verify-node}}'
    rollback: '# images are pulled again when a pod needs them; the old logs are gone'
  - id: find-small-files
    summary: {en: "find the directory with the most files", zh: "找出文件数量最多的目录"}
    risk: restart
    caution:
      en: "Move what it shows to another filesystem before the restart. Delete nothing under {{data-dir}} by hand."
      zh: "重启之前，请先将查到的文件转移到其他文件系统。不要手动删除 {{data-dir}} 下的任何内容。"
    commands:
      - 'du --inodes -x -d 5 {{mount|/}} 2>/dev/null | sort -rn | head -n 25'
      - '{{restart-all}}'
    verify: 'df -i {{mount|/}} && {{verify-node}}'
    rollback: "# move the files back"

references:
  - https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
