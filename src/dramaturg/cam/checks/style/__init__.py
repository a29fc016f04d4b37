"""Does it sound like a person, and like this person? These checks count, and need no verdict."""
