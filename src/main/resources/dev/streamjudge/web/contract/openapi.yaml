openapi: 3.1.0
info:
  title: streamjudge
  version: "1"
  description: Submit programs and answers, and follow their verdicts. Later releases may add routes, parameters and fields.
servers:
  - url: /
security:
  - {}
  - token: []
paths:
  /submissions:
    post:
      operationId: submit
      summary: Checks submissions, and stores all of them or none
      parameters:
        - {name: traceparent, in: header, schema: {type: string}, description: Comes back as a header of each outcome's record.}
        - {name: tracestate, in: header, schema: {type: string}, description: Likewise.}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/submission"
                - {type: array, items: {$ref: "#/components/schemas/submission"}}
          application/jsonl:
            schema: {type: string, description: One submission on each line.}
      responses:
        "202":
          description: Kafka has them.
          content:
            application/json:
              schema: {type: object, required: [ids], properties: {ids: {type: array, items: {type: string}}}}
        default: {$ref: "#/components/responses/error"}
  /verdicts/{id}:
    get:
      operationId: getVerdict
      summary: Looks up the outcome of the latest submission with an id
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
        - {name: wait, in: query, schema: {type: number, minimum: 0}, description: "Seconds to wait for an outcome, 60 at most."}
      responses:
        "200":
          description: It is graded.
          content: {application/json: {schema: {$ref: "#/components/schemas/verdict"}}}
        "202":
          description: It has no outcome yet.
          content:
            application/json:
              schema:
                type: object
                required: [id, status]
                properties:
                  id: {type: string}
                  status: {const: pending}
                  stage: {enum: [queued, compiling, running]}
                  passed: {type: integer}
                  total: {type: integer}
        "422":
          description: It was rejected.
          content: {application/json: {schema: {$ref: "#/components/schemas/rejection"}}}
        default: {$ref: "#/components/responses/error"}
  /verdicts:
    get:
      operationId: listVerdicts
      summary: Lists verdicts from all history, the newest first
      parameters:
        - {name: author, in: query, schema: {type: string}}
        - {name: problem, in: query, schema: {type: string}}
        - {name: verdict, in: query, schema: {$ref: "#/components/schemas/verdict/definitions/code"}}
        - {name: limit, in: query, schema: {type: integer, minimum: 0, default: 20}, description: More than 100 counts as 100.}
        - {name: before, in: query, schema: {type: string}, description: "From a Link header, or a time."}
      responses:
        "200":
          description: One page.
          headers:
            Link: {schema: {type: string}, description: 'The next page, as rel="next".'}
            Streamjudge-Index: {schema: {const: catching-up}, description: Present while the list may be incomplete.}
            ETag: {schema: {type: string}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/verdict"}}}}
        "304":
          description: The page is the one that If-None-Match names.
        default: {$ref: "#/components/responses/error"}
  /events:
    get:
      operationId: streamOutcomes
      summary: Streams outcomes as server-sent events
      parameters:
        - {name: Last-Event-ID, in: header, schema: {type: string}, description: Goes on after this event. 0 is the beginning.}
        - {name: after, in: query, schema: {type: string}, description: "The same, where no header can be set."}
      responses:
        "200":
          description: The data of each event is a verdict or a rejection.
          content: {text/event-stream: {schema: {type: string}}}
        default: {$ref: "#/components/responses/error"}
  /problems:
    get:
      operationId: listProblems
      summary: Lists the problems
      responses:
        "200":
          description: All of them.
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required: [id, title, summary, exampleInput, timeMs, memoryMb]
                  properties:
                    id: {type: string}
                    title: {type: string}
                    summary: {type: string}
                    exampleInput: {type: string}
                    timeMs: {type: integer, description: 0 if it is derived from the problem's solutions.}
                    memoryMb: {type: integer}
        default: {$ref: "#/components/responses/error"}
  /problems/{id}:
    get:
      operationId: getProblem
      summary: Gives a problem's statement and examples
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                type: object
                required: [id, title, timeMs, memoryMb, interactive, scored, statement, examples, examplesPending, customInput]
                properties:
                  id: {type: string}
                  title: {type: string}
                  timeMs: {type: integer}
                  memoryMb: {type: integer}
                  interactive: {type: boolean}
                  scored: {type: boolean}
                  statement:
                    type: object
                    required: [text, format]
                    properties: {text: {type: string}, format: {enum: [text, markdown, latex]}, link: {type: string}}
                  examples:
                    type: array
                    items: {type: object, required: [input, output], properties: {input: {type: string}, output: {type: string}}}
                  examplesPending: {type: boolean, description: "The examples are still being made, so ask again."}
                  customInput: {type: boolean, description: Whether this grader takes that field.}
        default: {$ref: "#/components/responses/error"}
  /languages:
    get:
      operationId: listLanguages
      summary: Lists the languages
      responses:
        "200":
          description: All of them.
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required: [id, title, endings, installed]
                  properties:
                    id: {type: string}
                    title: {type: string}
                    endings: {type: array, items: {type: string}}
                    installed: {type: boolean, description: On this host.}
        default: {$ref: "#/components/responses/error"}
  /health:
    get:
      operationId: getHealth
      summary: Tells how this grader is doing
      security: []
      responses:
        "200":
          description: All its lanes are grading.
          content: {application/json: {schema: {$ref: "#/components/schemas/health"}}}
        "503":
          description: Some lane is not.
          content: {application/json: {schema: {$ref: "#/components/schemas/health"}}}
        default: {$ref: "#/components/responses/error"}
  /metrics:
    get:
      operationId: getMetrics
      summary: Gives this grader's metrics
      responses:
        "200":
          description: In Prometheus's text format.
          content: {text/plain: {schema: {type: string}}}
        default: {$ref: "#/components/responses/error"}
  /schemas/{event}.json:
    get:
      operationId: getSchema
      summary: Gives an event's JSON Schema
      parameters:
        - {name: event, in: path, required: true, schema: {enum: [submission, verdict, rejection, progress]}}
      responses:
        "200":
          description: The schema.
          content: {application/schema+json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/error"}
webhooks:
  outcome:
    post:
      operationId: receiveOutcome
      summary: Is given each outcome at least once, signed as Standard Webhooks has it
      parameters:
        - {name: webhook-id, in: header, required: true, schema: {type: string}}
        - {name: webhook-timestamp, in: header, required: true, schema: {type: string}}
        - {name: webhook-signature, in: header, required: true, schema: {type: string}}
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/verdict"
                - $ref: "#/components/schemas/rejection"
      responses:
        2XX:
          description: It is taken. After any other answer it is posted again.
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: Needed if serve has a --token.}
  responses:
    error:
      description: The request was not served.
      content:
        application/json:
          schema:
            type: object
            required: [reason, message]
            properties:
              reason: {type: string, description: A code for programs.}
              message: {type: string}
              item: {type: integer, description: "The bad submission's position, from 1."}
              line: {type: integer}
              id: {type: string}
  schemas:
    health:
      type: object
      required: [status, lanes, warnings]
      properties:
        status: {enum: [ok, unavailable]}
        lanes:
          type: array
          items:
            type: object
            required: [name, state]
            properties:
              name: {type: string}
              state: {enum: [starting, grading, stuck, stopped]}
              lag: {type: integer}
              detail: {type: string}
        warnings: {type: array, items: {type: string}}
