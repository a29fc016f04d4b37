"""The Conversational Authenticity Metric: naturalness, usefulness, factuality and coherence."""
