"""What this package tells people: words in two languages, and the exception that carries them."""

from typing import Self


class Words(str):
    """English text for an operator, with the same in Chinese as `zh`."""

    zh: str

    def __new__(cls, en: str, zh: str = "") -> Self:
        words = super().__new__(cls, en)
        words.zh = zh or getattr(en, "zh", en)
        return words

    def about(self, subject: str) -> "Words":
        """The same words after `subject` and a colon."""
        return Words(f"{subject}: {self}", f"{Words(subject).zh}：{self.zh}")


class OpcUaError(Exception):
    """A fault that the engineer can put right. The message names the cause and what to do."""

    @property
    def words(self) -> Words:
        return Words(self.args[0])
