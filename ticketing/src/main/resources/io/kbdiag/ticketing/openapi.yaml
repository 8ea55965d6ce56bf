openapi: 3.1.0
info:
  title: kbdiag
  version: "1"
  description: >-
    Tells why a Kubernetes, k3s, RKE2 or Rancher node will not start. The service keeps nothing between requests.
    Later versions add fields and never rename one, so ignore those that you do not know.
  license: {name: Apache-2.0, identifier: Apache-2.0}
servers:
  - url: .
security:
  - token: []
  - {}
paths:
  /v1/diagnoses:
    post:
      operationId: diagnose
      summary: Diagnose one incident
      parameters:
        - name: format
          in: query
          description: Without it, Accept decides, and otherwise the answer is JSON.
          schema: {type: string, enum: [json, markdown, jira, html, text]}
        - $ref: "#/components/parameters/lang"
        - name: full
          in: query
          description: Whether a rendered report shows every cause, piece of evidence and fix. JSON always does.
          schema: {type: boolean, default: false}
        - name: name
          in: query
          description: What to call the input, such as its file name.
          schema: {type: string}
      requestBody:
        required: true
        description: Apart from a form, the bytes tell the kind, whatever the Content-Type.
        content:
          text/plain:
            schema: {type: string, description: A log or a pasted terminal session.}
            example: "k3s exited with: exit status 1"
          application/json:
            schema:
              anyOf:
                - $ref: "#/components/schemas/Thread"
                - {type: object, description: A facts.json., not: {required: [comments]}}
            examples:
              facts:
                value: {schemaVersion: 1, cgroupVersion: v2, logs: ["k3s exited with: exit status 1"]}
              thread:
                value:
                  comments:
                    - {time: "2025-03-01T09:30:00Z", text: "k3s exited with: exit status 1"}
                    - time: "2025-03-01T10:05:00Z"
                      attachments: [{name: selinux.txt, text: "$ getenforce\nPermissive\n"}]
          application/octet-stream:
            schema: {type: string, format: binary, description: A bundle or a compressed log.}
          multipart/form-data:
            schema:
              type: object
              description: Each part, whatever its name, is one input, and a later one counts as having happened later.
              properties:
                file: {type: array, items: {type: string, format: binary}}
      responses:
        "200":
          description: The report, whatever its verdict.
          headers:
            Kbdiag-Verdict: {required: true, schema: {$ref: "#/components/schemas/Verdict"}}
            Kbdiag-Cause: {description: The first cause's id if the verdict is diagnosed., schema: {type: string}}
            Kbdiag-Warnings: {required: true, description: How many parts were skipped or not understood., schema: {type: integer}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/Report"}}
            text/markdown: {schema: {type: string}}
            text/html: {schema: {type: string}}
            text/plain: {schema: {type: string, description: Text or Jira wiki markup.}}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "408": {$ref: "#/components/responses/Problem"}
        "413": {$ref: "#/components/responses/Problem"}
        "415": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
        "503":
          description: Busy, out of time or shutting down.
          headers:
            Retry-After: {required: true, description: Seconds., schema: {type: integer}}
          content:
            application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/causes:
    get:
      operationId: listCauses
      summary: List the causes that the loaded packs know
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: The causes, by id.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Catalogue"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/collector.sh:
    get:
      operationId: getCollectorScript
      summary: Get the read-only script that gathers facts on a node without Java
      security: []
      responses:
        "200":
          description: A POSIX sh script.
          content:
            text/plain: {schema: {type: string}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/reload:
    post:
      operationId: reload
      summary: Read the rule packs again from the service's own files
      description: It takes no body. With a broken pack the answer is 409, and the old rules go on serving.
      responses:
        "200":
          description: The packs now in service.
          content:
            application/json:
              schema:
                type: object
                required: [packs]
                properties:
                  packs: {$ref: "#/components/schemas/Packs"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /healthz:
    get:
      operationId: getHealth
      summary: Tell whether the service is ready
      security: []
      responses:
        "200":
          description: The rules are loaded, and the service is not shutting down.
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ok}}}
        default: {$ref: "#/components/responses/Problem"}
  /metrics:
    get:
      operationId: getMetrics
      summary: Get the metrics
      responses:
        "200":
          description: Prometheus text format.
          content:
            text/plain: {schema: {type: string}}
        default: {$ref: "#/components/responses/Problem"}
  /openapi.json:
    get:
      operationId: getOpenApi
      summary: Get this document
      security: []
      responses:
        "200":
          description: OpenAPI 3.1.
          content:
            application/json: {schema: {type: object, additionalProperties: true}}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: Needed if the service was started with one.}
  parameters:
    lang:
      name: lang
      in: query
      description: Without it, Accept-Language decides, and otherwise the answer is in English.
      schema: {type: string, enum: [en, zh]}
  responses:
    Problem:
      description: The request was refused; code says why.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
  schemas:
    Problem:
      type: object
      description: RFC 9457.
      required: [type, title, status, code, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string}
        code:
          type: string
          enum: [bad-request, unauthorized, unknown-host, foreign-origin, not-found, wrong-method, slow-body, broken-pack,
                 too-large, content-encoding, unreadable-input, internal, busy, time-limit, draining]
    Thread:
      type: object
      required: [comments]
      additionalProperties: false
      properties:
        comments: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Comment"}}
    Comment:
      type: object
      additionalProperties: false
      properties:
        name: {type: string, description: "What the evidence will call it (default: comment N)."}
        time: {type: string, description: "RFC 3339; UTC if it has no zone. Without one it stays behind the comment before it."}
        text: {type: string}
        attachments: {type: array, items: {$ref: "#/components/schemas/Attachment"}}
    Attachment:
      type: object
      description: It has either text or base64. One that cannot be read becomes a warning.
      required: [name]
      additionalProperties: false
      properties:
        name: {type: string}
        text: {type: string}
        base64: {type: string, contentEncoding: base64}
    Verdict: {type: string, enum: [diagnosed, inconclusive, no-fault-found, no-evidence]}
    Report:
      type: object
      required: [schemaVersion, input, verdict, causes, ruledOut, conflicts, nextChecks]
      properties:
        schemaVersion: {const: 1}
        input: {type: string}
        verdict: {$ref: "#/components/schemas/Verdict"}
        hosts:
          type: array
          items:
            type: object
            properties:
              name: {type: string}
              description: {$ref: "#/components/schemas/Strings"}
        causes: {type: array, description: Best first., items: {$ref: "#/components/schemas/Cause"}}
        ruledOut:
          type: array
          items:
            type: object
            required: [id, title, evidence]
            properties:
              id: {type: string}
              title: {type: string}
              host: {type: string}
              evidence: {type: array, items: {$ref: "#/components/schemas/Evidence"}}
        conflicts:
          type: array
          items:
            type: object
            required: [summary, origins]
            properties:
              summary: {type: string}
              origins: {type: array, items: {$ref: "#/components/schemas/Origin"}}
        nextChecks:
          type: array
          items:
            type: object
            required: [command, why]
            properties:
              command: {type: string}
              why: {type: string}
              host: {type: string}
              retry: {type: boolean, description: Whether it repeats what failed; any other check only reads.}
        failures: {type: array, items: {$ref: "#/components/schemas/Remark"}}
        unexplained: {type: array, items: {$ref: "#/components/schemas/Remark"}}
        harmless: {type: array, items: {$ref: "#/components/schemas/Remark"}}
        unseen:
          type: array
          items:
            type: object
            properties:
              what: {type: string}
              why: {type: string}
              host: {type: string}
        packs: {$ref: "#/components/schemas/Packs"}
        warnings: {type: array, description: What was skipped or not understood; absent if nothing was., items: {type: string}}
    Cause:
      type: object
      required: [id, title, confidence, evidence, fixes]
      properties:
        id: {type: string}
        title: {type: string}
        confidence: {type: number, minimum: 0, maximum: 1}
        explanation: {type: string}
        hosts: {$ref: "#/components/schemas/Strings"}
        explainedBy: {type: string, description: The id of the cause that brings this one about.}
        byWordsAlone: {type: boolean, description: True when no rule supports the cause and the words of the input merely resemble it.}
        evidence: {type: array, items: {$ref: "#/components/schemas/Evidence"}}
        fixes: {type: array, items: {$ref: "#/components/schemas/Fix"}}
        references: {$ref: "#/components/schemas/Strings"}
    Evidence:
      type: object
      required: [effect, rule, summary, origins]
      properties:
        effect: {type: string, enum: [supports, contradicts, rules-out]}
        strength: {type: string, enum: [hint, weak, moderate, likely, strong, decisive]}
        weight: {type: number, description: What it added to the log-odds.}
        rule: {type: string}
        summary: {type: string}
        origins: {type: array, items: {$ref: "#/components/schemas/Origin"}}
    Fix:
      type: object
      required: [summary, commands, risk, verify, rollback]
      properties:
        id: {type: string}
        summary: {type: string}
        stopgap: {type: boolean}
        provedWith:
          type: string
          description: The programs and versions on which the fix has restored a node in the fault lab; empty if it has not.
        where: {type: string}
        risk: {type: string, enum: [none, restart, reboot, data-loss]}
        caution: {type: string}
        commands: {$ref: "#/components/schemas/Strings"}
        offline: {$ref: "#/components/schemas/Strings"}
        verify: {$ref: "#/components/schemas/Strings"}
        rollback: {$ref: "#/components/schemas/Strings"}
    Remark:
      type: object
      properties:
        program: {type: string}
        line: {type: string}
        note: {type: string}
        origin: {$ref: "#/components/schemas/Origin"}
    Origin:
      type: object
      required: [source, line, excerpt]
      properties:
        source: {type: string}
        line: {type: integer, minimum: 0, description: Counted from 1; 0 if the source has no lines.}
        excerpt: {type: string}
    Catalogue:
      type: object
      required: [packs, causes]
      properties:
        packs: {$ref: "#/components/schemas/Packs"}
        causes:
          type: array
          items:
            type: object
            required: [id, title]
            properties:
              id: {type: string}
              title: {type: string}
              explanation: {type: string}
              consequences: {$ref: "#/components/schemas/Strings"}
              references: {$ref: "#/components/schemas/Strings"}
    Packs:
      type: array
      items:
        type: object
        required: [name, version]
        properties:
          name: {type: string}
          version: {type: string}
    Strings: {type: array, items: {type: string}}
