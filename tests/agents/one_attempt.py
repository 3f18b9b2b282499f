"""Plays a Vektos to be stopped: runs one attempt, and prints each request's output tokens."""

import signal
import sys

from tests.agents.attempts import SERVER, Attempt
from vektos_pipeline.contexts.model import Context

# A shell hands an ignored SIGINT down to what it runs in the background.
signal.signal(signal.SIGINT, signal.default_int_handler)
attempt = Attempt()
# The request that the stop cuts off is booked with no usage.
attempt.request = lambda request: request.usage and print(request.usage.output_tokens, flush=True)
attempt.run(sys.argv[1], context=Context("catalogue", servers=(SERVER,)))
