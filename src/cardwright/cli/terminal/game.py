"""One game at the keyboard: whose turn it is, and who may see the screen."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from random import Random

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from cardwright.cli.output import quoted
from cardwright.cli.terminal.boards import BOARDS, Board, PlainBoard
from cardwright.cli.terminal.chooser import Chooser
from cardwright.cli.terminal.keyboard import EndedError, Keyboard
from cardwright.cli.terminal.panels import introduction, scoreboard
from cardwright.cli.terminal.saves import SavedGame
from cardwright.cli.terminal.screen import Screen
from cardwright.engine import Chance, Match, Move, Narrator, Seat, SeatedBot, Step
from cardwright.engine.steps import Stakes

_RECALLED_STEPS = 8
_MOVES_AT_FULL_PAUSE = 8
"""A longer run of bots' moves speeds up, as when every person is out."""


class TerminalGame:
    def __init__(self, screen: Screen, game: SavedGame, pace: float, bot_random: Random) -> None:
        self._screen, self._game, self._match, self._pace = screen, game, game.match, pace
        self._keyboard = Keyboard(screen, game)
        self._names = [player.name for player in game.players]
        self._bots = {
            seat: SeatedBot(game.match, seat, game.match.rules.spec.bot(player.bot), bot_random)
            for seat, player in enumerate(game.players)
            if player.bot
        }
        people = [seat for seat in range(game.match.seats) if seat not in self._bots]
        self._shared = len(people) > 1
        self._reader = people[0] if len(people) == 1 else None
        """Whose secrets the running story may tell: nobody's, where people share the screen."""
        self._at_keyboard: Seat | None = None

    def play(self) -> None:
        """Play to the end. EOFError or KeyboardInterrupt means that the players have left."""
        match, screen = self._match, self._screen
        screen.show(introduction(match, self._names))
        hiding = self._shared and screen.can_hide and not match.outcome
        if self._shared and not screen.can_hide:
            screen.warn("This output cannot be wiped, so hands stay on show.")
        with ExitStack() as stack:
            try:
                if hiding:
                    self._keyboard.ask("Press Enter to begin")
                    stack.enter_context(screen.private())
                self._tell(match.steps[-_RECALLED_STEPS:])
                self._take_turns()
            except EndedError:
                self._tell([match.end_early()])
        if hiding:
            self._tell(match.steps[-1:])
        screen.show(scoreboard(match, [self._board(self._reader).name(seat) for seat in range(match.seats)]))

    def save(self) -> None:
        if warning := self._game.update():
            self._screen.warn(warning)

    def _take_turns(self) -> None:
        match, run = self._match, 0
        while (seat := match.turn) is not None:
            if seat in self._bots:
                run += 1
                self._screen.pause(self._pace * min(1, _MOVES_AT_FULL_PAUSE / run) ** 2)
                move = self._bots[seat].choose()
            else:
                run = 0
                move = self._persons_move(seat)
            self._tell([match.play(seat, move)])

    def _persons_move(self, seat: Seat) -> Move:
        # Saved before every wait, so that even a closed window loses nothing.
        self.save()
        if self._shared and seat != self._at_keyboard:
            self._screen.show("")
            self._keyboard.ask(f"Pass the keyboard to {self._names[seat]}, then press Enter")
            self._at_keyboard = seat
        board, view = self._board(seat), self._match.view(seat)
        if not self._match.dealt:
            board = Board(board.spec, board.narrator, board.width)
        chooser = Chooser([(board.choice_path(move, view), move) for move in self._match.legal_moves()])
        table = [*board.draw(view), *board.unplayable(self._match.unplayable_cards(seat))]
        move = self._keyboard.choose(chooser, lambda menu: self._draw(seat, [*table, *menu]))
        if self._shared:
            self._screen.wipe()
        return move

    def _draw(self, seat: Seat, parts: list[RenderableType]) -> None:
        match = self._match
        stage = f"Round {match.rounds + 1}" if match.dealt else "Throw for the deal"
        whose = self._names[seat] if self._shared else "Your turn"
        heading = Rule(Text(f"{whose} · {stage}", "bold"), align="left", style="cyan")
        if self._shared:
            moved = max((seq for seq, step in enumerate(match.steps) if step.seat == seat), default=0)
            self._screen.redraw(self._told(match.steps[moved:], seat), heading, *parts)
        else:
            self._screen.show("", heading, *parts)

    def _tell(self, steps: Sequence[Step]) -> None:
        self._screen.show(*self._told(steps, self._reader))

    def _told(self, steps: Sequence[Step], reader: Seat | None) -> list[RenderableType]:
        board = self._board(reader)
        # The introduction has already named the stakes.
        news = ([event for event in step.events if not isinstance(event, Stakes)] for step in steps)
        return [part for events in news for part in board.tell(events)]

    def _board(self, reader: Seat | None) -> Board:
        spec = self._match.rules.spec
        return BOARDS.get(spec.id, PlainBoard)(
            spec, Narrator(self._match.deck, self._names, reader), self._screen.width
        )


def play_games(game: SavedGame, pace: float, luck: Random | None) -> None:
    """`luck` None leaves the shuffles of a rematch to the operating system."""
    screen, bot_random = Screen(), Random(luck.random() if luck else None)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            _play(screen, game, TerminalGame(screen, game, pace, bot_random))
            if all(player.bot for player in game.players) or not screen.confirm("Play again?"):
                return
            last = game.match
            game = game.rematch(
                Match(last.deck, last.rules, last.seats, chance=Chance(luck), dealer=last.next_dealer())
            )


def _play(screen: Screen, game: SavedGame, terminal_game: TerminalGame) -> None:
    try:
        terminal_game.play()
    finally:
        terminal_game.save()
        if game.match.outcome:
            screen.say(f"To read it again: cardwright replay {quoted(game.path)}")
        else:
            screen.say(f"The game is saved. To go on: cardwright play --resume {quoted(game.path)}")
