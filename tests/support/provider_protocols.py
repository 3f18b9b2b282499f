"""How each provider's API words a `Reply`, and where its requests keep tools and their results."""

import json
import re
from uuid import uuid4


def _id(prefix):
    return prefix + uuid4().hex[:24]


def _arguments(call):
    return call.arguments if isinstance(call.arguments, str) else json.dumps(call.arguments)


def _words(text):
    return re.findall(r"\S+\s*|\s+", text)


def _event(kind, **fields):
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n"


def _all_input(tokens):
    return tokens.fresh + tokens.cache_read + tokens.cache_write + tokens.cache_write_1h


class Chat:
    path = "/chat/completions"

    def tools(self, body):
        return [tool["function"]["name"] for tool in body.get("tools", [])]

    def tool_results(self, body):
        return [each["content"] for each in body["messages"] if each["role"] == "tool"]

    def whole(self, reply, model):
        message = {"role": "assistant", "content": reply.text or None}
        if reply.refused:
            message |= {"content": None, "refusal": reply.text}
        if reply.calls:
            message["tool_calls"] = [
                {
                    "index": index,
                    "id": _id("call_"),
                    "type": "function",
                    "function": {"name": call.tool, "arguments": _arguments(call)},
                }
                for index, call in enumerate(reply.calls)
            ]
        finish = "length" if reply.truncated else "tool_calls" if reply.calls else "stop"
        response = {
            "id": _id("chatcmpl-"),
            "object": "chat.completion",
            "created": 1,
            "model": model,
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        }
        if tokens := reply.tokens:
            response["usage"] = {
                "prompt_tokens": _all_input(tokens),
                "prompt_tokens_details": {"cached_tokens": tokens.cache_read},
                "completion_tokens": tokens.output,
                "total_tokens": _all_input(tokens) + tokens.output,
            }
        return response

    def stream(self, reply, model):
        whole = self.whole(reply, model)
        (choice,), usage = whole.pop("choices"), whole.pop("usage", None)

        def chunk(**fields):
            return f"data: {json.dumps({**whole, 'object': 'chat.completion.chunk', **fields})}\n\n"

        deltas = [{"role": "assistant"}, *({"content": word} for word in _words(reply.text))]
        deltas += [{"tool_calls": [call]} for call in choice["message"].get("tool_calls", [])]
        for delta in deltas:
            yield chunk(choices=[{"index": 0, "delta": delta, "finish_reason": None}])
        yield chunk(choices=[{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}])
        if usage:
            yield chunk(choices=[], usage=usage)
        yield "data: [DONE]\n\n"


class Responses:
    path = "/responses"

    def tools(self, body):
        return [
            tool.get("name", tool["type"])
            for holder in (body, *body["input"])
            for entry in holder.get("tools", [])
            for tool in entry.get("tools", [entry])
        ]

    def tool_results(self, body):
        return [item["output"] for item in body["input"] if "output" in item]

    def whole(self, reply, model):
        output = [self._call(call) for call in reply.calls]
        if reply.text:
            content = [{"type": "output_text", "text": reply.text, "annotations": []}]
            message = {"type": "message", "id": _id("msg_"), "role": "assistant"}
            output.insert(0, {**message, "status": "completed", "content": content})
        response = {
            "id": _id("resp_"),
            "object": "response",
            "created_at": 1,
            "model": model,
            "status": "incomplete" if reply.truncated else "completed",
            "incomplete_details": {"reason": "max_output_tokens"} if reply.truncated else None,
            "output": output,
        }
        if tokens := reply.tokens:
            response["usage"] = {
                "input_tokens": _all_input(tokens),
                "input_tokens_details": {"cached_tokens": tokens.cache_read},
                "output_tokens": tokens.output,
                "output_tokens_details": {"reasoning_tokens": tokens.output // 2},
                "total_tokens": _all_input(tokens) + tokens.output,
            }
        return response

    def _call(self, call):
        item = {"id": _id("fc_"), "call_id": _id("call_"), "name": call.tool}
        if isinstance(call.arguments, str):
            return {**item, "type": "custom_tool_call", "input": call.arguments}
        return {**item, "type": "function_call", "arguments": _arguments(call)}

    def stream(self, reply, model):
        whole = self.whole(reply, model)
        opening = {**whole, "status": "in_progress", "output": [], "usage": None}
        yield _event("response.created", response=opening)
        for index, item in enumerate(whole["output"]):
            is_message = item["type"] == "message"
            added = {**item, "content": []} if is_message else item
            yield _event("response.output_item.added", output_index=index, item=added)
            place = {"item_id": item["id"], "output_index": index, "content_index": 0}
            for word in _words(reply.text) if is_message else ():
                yield _event("response.output_text.delta", delta=word, **place)
            yield _event("response.output_item.done", output_index=index, item=item)
        yield _event(f"response.{whole['status']}", response=whole)


class Messages:
    path = "/messages"

    def tools(self, body):
        return [tool["name"] for tool in body.get("tools", [])]

    def tool_results(self, body):
        return [
            block.get("content", "")
            for message in body["messages"]
            if isinstance(message["content"], list)
            for block in message["content"]
            if block["type"] == "tool_result"
        ]

    def whole(self, reply, model):
        content = [{"type": "text", "text": reply.text}] if reply.text else []
        content += [
            {"type": "tool_use", "id": _id("toolu_"), "name": call.tool, "input": call.arguments}
            for call in reply.calls
        ]
        tokens = reply.tokens
        stop = "max_tokens" if reply.truncated else "tool_use" if reply.calls else "end_turn"
        return {
            "id": _id("msg_"),
            "type": "message",
            "role": "assistant",
            "model": model,
            "content": content,
            "stop_reason": "refusal" if reply.refused else stop,
            "stop_sequence": None,
            "usage": {
                "input_tokens": tokens.fresh,
                "cache_read_input_tokens": tokens.cache_read,
                "cache_creation_input_tokens": tokens.cache_write + tokens.cache_write_1h,
                "cache_creation": {
                    "ephemeral_5m_input_tokens": tokens.cache_write,
                    "ephemeral_1h_input_tokens": tokens.cache_write_1h,
                },
                "output_tokens": tokens.output,
            },
        }

    def stream(self, reply, model):
        whole = self.whole(reply, model)
        # As with the real API, the opening output count is a placeholder.
        usage = {**whole["usage"], "output_tokens": min(1, reply.tokens.output)}
        opening = {**whole, "content": [], "stop_reason": None, "usage": usage}
        yield _event("message_start", message=opening)
        for index, block in enumerate(whole["content"]):
            if block["type"] == "text":
                empty = {**block, "text": ""}
                deltas = [{"type": "text_delta", "text": word} for word in _words(block["text"])]
            else:
                empty = {**block, "input": {}}
                deltas = [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
            yield _event("content_block_start", index=index, content_block=empty)
            for delta in deltas:
                yield _event("content_block_delta", index=index, delta=delta)
            yield _event("content_block_stop", index=index)
        yield _event(
            "message_delta",
            delta={"stop_reason": whole["stop_reason"], "stop_sequence": None},
            usage={"output_tokens": reply.tokens.output},
        )
        yield _event("message_stop")


class Gemini:
    path = (":generateContent", ":streamGenerateContent")

    def tools(self, body):
        return [
            function["name"]
            for tool in body.get("tools", [])
            for function in tool.get("functionDeclarations", tool.get("function_declarations", []))
        ]

    def tool_results(self, body):
        parts = (part for content in body["contents"] for part in content["parts"])
        results = (part.get("functionResponse", part.get("function_response")) for part in parts)
        return [result["response"] for result in results if result]

    def whole(self, reply, model):
        parts = [{"text": reply.text}] if reply.text else []
        parts += [{"functionCall": {"name": c.tool, "args": c.arguments}} for c in reply.calls]
        finish = "SAFETY" if reply.refused else "MAX_TOKENS" if reply.truncated else "STOP"
        tokens = reply.tokens
        return {
            "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": finish}],
            "modelVersion": model,
            "responseId": _id(""),
            "usageMetadata": {
                "promptTokenCount": _all_input(tokens),
                "cachedContentTokenCount": tokens.cache_read,
                "candidatesTokenCount": tokens.output - tokens.output // 2,
                "thoughtsTokenCount": tokens.output // 2,
                "totalTokenCount": _all_input(tokens) + tokens.output,
            },
        }

    def stream(self, reply, model):
        yield f"data: {json.dumps(self.whole(reply, model))}\n\n"


PROTOCOLS = {"chat": Chat(), "responses": Responses(), "messages": Messages(), "gemini": Gemini()}
