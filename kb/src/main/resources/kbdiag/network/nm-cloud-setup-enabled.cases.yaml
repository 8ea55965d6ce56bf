- name: the status shows the failed guard
  cause: nm-cloud-setup-enabled
  fix: disable
  input: |
    # systemctl status k3s
    ● k3s.service - Lightweight Kubernetes
       Loaded: loaded (/etc/systemd/system/k3s.service; enabled; vendor preset: disabled)
       Active: activating (auto-restart) (Result: exit-code) since Tue 2025-03-04 10:00:01 UTC; 2s ago
      Process: 811 ExecStartPre=/bin/sh -xc ! /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service (code=exited, status=1/FAILURE)

- name: the journal shows only the trace
  cause: nm-cloud-setup-enabled
  input: |
    Mar 04 10:00:01 cp1 sh[811]: + /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service
    Mar 04 10:00:01 cp1 systemd[1]: rke2-server.service: Control process exited, code=exited status=1

- name: the unit does not exist
  ruledOut: nm-cloud-setup-enabled
  input: |
    Mar 04 10:00:01 cp1 sh[811]: + /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service
    Mar 04 10:00:01 cp1 sh[812]: Failed to get unit file state for nm-cloud-setup.service: No such file or directory

- name: the guard fails, as systemctl show prints it
  cause: nm-cloud-setup-enabled
  input: |
    ExecStartPre={ path=/bin/sh ; argv[]=/bin/sh -xc ! /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service ; ignore_errors=no ; start_time=[n/a] ; stop_time=[n/a] ; pid=811 ; code=exited ; status=1 }

- name: the service is stopped, and still enabled
  cause: nm-cloud-setup-enabled
  kind: indirect
  input: |
    # systemctl is-active rke2-server
    failed
    # systemctl status nm-cloud-setup
    ○ nm-cloud-setup.service - Automatically configure NetworkManager in cloud
         Loaded: loaded (/usr/lib/systemd/system/nm-cloud-setup.service; enabled; preset: disabled)
         Active: inactive (dead)

- name: the service is disabled
  not: nm-cloud-setup-enabled
  input: |
    # systemctl is-active rke2-server
    failed
    # systemctl status nm-cloud-setup
    ○ nm-cloud-setup.service - Automatically configure NetworkManager in cloud
         Loaded: loaded (/usr/lib/systemd/system/nm-cloud-setup.service; disabled; preset: enabled)
         Active: inactive (dead)

- name: the pager cuts the guard's status
  cause: nm-cloud-setup-enabled
  input: |2
        Process: 811 ExecStartPre=/bin/sh -xc ! /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service (code=exited, st>
    Mar 04 10:00:01 cp1 systemd[1]: k3s.service: Control process exited, code=exited, status=1/FAILURE

- name: the guard's trace is all that the operator found
  cause: nm-cloud-setup-enabled
  input: |
    rke2-server does not start on this RHEL host
    sh[2210]: + /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service
