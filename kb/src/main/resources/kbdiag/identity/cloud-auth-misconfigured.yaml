cause: cloud-auth-misconfigured
prior: rare
title: {en: "The kubelet's cloud identity is not accepted by this cluster", zh: "集群不接受 kubelet 的云身份"}
explanation:
  en: On a managed cluster the kubelet logs in with a token that an authenticator makes from the machine's cloud role and the cluster's name. The name is wrong, the role is not mapped to a node, or the machine has no credentials.
  zh: 在托管集群中，kubelet 使用认证程序根据机器的云角色和集群名称生成的 token 登录。集群名称写错、角色未映射为节点，或机器没有云凭据，都会导致登录失败。
consequences: [certificate-ca-mismatch]

variants:
  - when: cloud-lookup-fails
    title:
      en: The kubelet cannot use its cloud provider
      zh: kubelet 无法使用其云平台接口
    explanation:
      en: A kubelet with a built-in cloud provider asks the cloud about its own machine before it registers. The credentials in its cloud-config, the machine's role or the cluster's tag on the machine are missing or wrong.
      zh: 启用内置云平台接口的 kubelet 在注册前会向云平台查询本机信息。cloud-config 中的凭据、机器的角色或机器上的集群标签缺失或有误。

signatures:
  - id: names-aws-node
    role: context
    match: '\.(?:compute|ec2)\.internal|\.eks\.amazonaws\.com|aws-iam-authenticator|/etc/eks/'
    examples: '"Attempting to register node" node="ip-10-4-0-21.ec2.internal"'
    source: https://github.com/awslabs/amazon-eks-ami/issues/1837
    reported: true
  - id: cloud-credentials-fail
    role: fault
    match:
      - 'getting credentials: exec'
      - 'sts getCallerIdentity failed|identity is not mapped'
      - 'could not init cloud provider "\w+":.*(?:NoCredentialProviders|UnauthorizedOperation|AuthFailure|ClusterID)'
      - 'AWS cloud failed to find ClusterID'
      - 'DescribeInstances.{0,160}UnauthorizedOperation'
      - 'Initialization failure:.{0,160}UnauthorizedOperation'
      - 'does not contain acceptable node role'
      - 'Your worker nodes do not have access to the cluster'
    examples:
      - 'Get "https://api.corp.example/api": getting credentials: exec: executable aws failed with exit code 255'
      - 'access denied error="identity is not mapped"'
      - 'could not init cloud provider "aws": error finding instance: NoCredentialProviders: no valid providers in chain'
      - 'failed to run Kubelet: AWS cloud failed to find ClusterID'
      - 'nodeadm: fatal Command failed {"error": "operation error EC2: DescribeInstances, https response error StatusCode: 403, api error UnauthorizedOperation: You are not authorized to perform this operation"}'
      - '{"level":"error","msg":"Initialization failure: ipamd init: failed to retrieve attached ENIs info: UnauthorizedOperation: You are not authorized"}'
      - 'verify err: arn "arn:aws:sts::000000000000:assumed-role/ci/i-0a" does not contain acceptable node role'
      - 'AccessDenied: Your worker nodes do not have access to the cluster.'
    source: kubelet 1.23; aws-iam-authenticator 0.7 pkg/token/token.go and pkg/errutil; kubernetes 1.20.2 staging/src/k8s.io/legacy-cloud-providers/aws/tags.go; amazon-eks-ami nodeadm/internal/api/status.go; amazon-vpc-cni-k8s cmd/aws-k8s-agent/main.go; kops's AWS verifier; the health of an EKS node group, in public write-ups
    reported: true
  - id: cloud-lookup-fails
    role: fault
    match:
      - 'failed to get (?:external|instance) ID from cloud provider'
      - 'error fetching current (?:node|instance) name from cloud provider'
      - 'could not init cloud provider'
      - 'Unable to construct v1\.Node object for kubelet'
    unless: 'unknown cloud provider|built-in cloud'
    examples:
      - 'Unable to construct v1.Node object for kubelet: failed to get instance ID from cloud provider: instance not found'
      - 'error fetching current node name from cloud provider'
      - 'could not init cloud provider "openstack": Authentication failed'
      - 'Unable to construct v1.Node object for kubelet: failed to get zone from cloud provider: 401'
    source: kubelet 1.5 to 1.20; cloud-provider 1.20; kubernetes 1.20.2 pkg/kubelet/kubelet_node_status.go
  - id: node-group-not-joined
    role: symptom
    match: 'Instances failed to join the kubernetes cluster'
    examples: 'NodeCreationFailure: Instances failed to join the kubernetes cluster'
    source: https://github.com/hashicorp/terraform-provider-aws/issues/15675
    reported: true

checks:
  - run: cat /var/lib/kubelet/kubeconfig
    why:
      en: the cluster name after -i or --cluster-name must be this cluster's
      zh: '-i 或 --cluster-name 之后的集群名称必须是本集群的名称'
    sample: |
      apiVersion: v1
      kind: Config
      clusters:
      - cluster:
          server: https://91ac.gr7.eu-west-1.eks.amazonaws.com

fixes:
  - id: find-cloud-config
    when: cloud-lookup-fails
    summary:
      en: find the kubelet's cloud settings, and correct the credentials or role that they use
      zh: 找到 kubelet 的云平台配置，改正其使用的凭据或角色
    risk: none
    commands: 'grep -HsoE -e ''--cloud-(provider|config)[= ][^ "]+'' {{kubelet-flag-files}}'
    verify: '{{verify-node}}'
  - id: map-role
    unless: cloud-lookup-fails
    summary: {en: "admit the node's role to the cluster", zh: "允许该节点的角色加入集群"}
    risk: none
    where: kubectl
    caution:
      en: For EKS with access entries. If the kubeconfig names another cluster, correct the name in the node's user data and replace the node instead.
      zh: 适用于启用了 access entry 的 EKS。如果 kubeconfig 中写的是其他集群，请改正节点 user data 中的集群名称并替换节点。
    commands: aws eks create-access-entry --cluster-name "${CLUSTER:?the name of the cluster}" --principal-arn "${ROLE:?the ARN of the node role}" --type EC2_LINUX
    verify: '{{verify-node}}'
    rollback: aws eks delete-access-entry --cluster-name "$CLUSTER" --principal-arn "$ROLE"

references:
  - https://github.com/kubernetes-sigs/aws-iam-authenticator#troubleshooting
