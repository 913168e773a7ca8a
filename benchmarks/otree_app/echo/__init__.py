"""The least that a chat can do in oTree: store a message and its echo, and send the echo."""

from otree.api import BaseConstants, BaseGroup, BasePlayer, BaseSubsession, ExtraModel, Page, models


class C(BaseConstants):
    NAME_IN_URL, NUM_ROUNDS, PLAYERS_PER_GROUP = "echo", 1, None


class Subsession(BaseSubsession): ...


class Group(BaseGroup): ...


class Player(BasePlayer): ...


class Line(ExtraModel):
    author = models.Link(Player)
    echoed = models.BooleanField()
    words = models.LongStringField()


def creating_session(subsession):
    """Everyone is alone, which is fastest: a message loads its sender's group."""
    subsession.set_group_matrix([[player] for player in subsession.get_players()])


class Talk(Page):
    @staticmethod
    def live_method(player, words):
        for echoed in (False, True):
            Line.create(author=player, echoed=echoed, words=words)
        return {player.id_in_group: words}


page_sequence = [Talk]
