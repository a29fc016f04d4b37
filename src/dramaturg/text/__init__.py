"""Reading dialogue without a model: words, sentences, speech, grammatical person, language."""
