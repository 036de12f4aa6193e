asyncapi: 3.0.0
info:
  title: streamjudge
  version: "1"
  description: The public Kafka topics, as a grader uses them. Read them with isolation.level=read_committed.
defaultContentType: application/json
channels:
  submissions:
    address: "{prefix}submissions"
    description: The key is the problem's id. Up to 32 headers, of 8 KiB in all, come back on the outcome.
    parameters: {prefix: {$ref: "#/components/parameters/prefix"}}
    messages:
      submission: {name: submission, payload: {$ref: "#/components/schemas/submission"}}
  verdicts:
    address: "{prefix}verdicts"
    description: The key is the problem's canonical id. For each origin the latest verdict counts, and beats any rejection.
    parameters: {prefix: {$ref: "#/components/parameters/prefix"}}
    messages:
      verdict: {name: verdict, payload: {$ref: "#/components/schemas/verdict"}}
  rejections:
    address: "{prefix}rejections"
    description: The key is that of the rejected record.
    parameters: {prefix: {$ref: "#/components/parameters/prefix"}}
    messages:
      rejection: {name: rejection, payload: {$ref: "#/components/schemas/rejection"}}
  progress:
    address: "{prefix}progress"
    description: The key is the problem's canonical id. Records are kept for an hour.
    parameters: {prefix: {$ref: "#/components/parameters/prefix"}}
    messages:
      progress: {name: progress, payload: {$ref: "#/components/schemas/progress"}}
operations:
  grade: {action: receive, channel: {$ref: "#/channels/submissions"}}
  giveVerdict: {action: send, channel: {$ref: "#/channels/verdicts"}}
  reject: {action: send, channel: {$ref: "#/channels/rejections"}}
  reportProgress: {action: send, channel: {$ref: "#/channels/progress"}}
components:
  parameters:
    prefix: {description: "The graders' --topic-prefix, which is empty by default.", default: ""}
