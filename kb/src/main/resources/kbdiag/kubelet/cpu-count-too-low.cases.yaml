- name: kubeadm refuses
  cause: cpu-count-too-low
  verdict: diagnosed
  input: |
    [ERROR NumCPU]: the number of available CPUs 1 is less than the required 2

- name: minikube refuses, and the host agrees
  cause: cpu-count-too-low
  input: |
    X Exiting due to RSRC_INSUFFICIENT_CORES: Requested cpu count 2 is greater than the available cpus of 1
    dev@lab1:~$ nproc
    1

- name: a CPU has been added
  ruledOut: cpu-count-too-low
  input: |
    [ERROR NumCPU]: the number of available CPUs 1 is less than the required 2
    root@cp1:~# nproc
    2

- name: too few cpus, in the words of kubeadm and minikube
  cause: cpu-count-too-low
  input: |
    the number of available CPUs 1 is less than the required 2
    X Exiting due to RSRC_DOCKER_CORES: Docker Desktop has less than 2 CPUs configured, but Kubernetes requires at least 2 to be available

- name: minikube is asked for one CPU
  cause: cpu-count-too-low
  input: |
    Requested cpu count 1 is less than the minimum allowed of 2

- name: the list of failed checks is cut off, and there is one CPU
  cause: cpu-count-too-low
  kind: indirect
  input: |
    error execution phase preflight: [preflight] Some fatal errors occurred:
    root@tiny:~# nproc
    1
