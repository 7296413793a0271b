"""An agent for RLCard's Dou Dizhu that sees only what its seat may see. Run as a script, it plays random agents."""

from typing import Any

import shedsolve


class ShedsolveAgent:
    use_raw = True  # its actions are plays such as "33B", not RLCard's numbers

    def step(self, state: dict[str, Any]) -> str:
        seen = state["raw_obs"]
        seat, unseen = seen["self"], seen["others_hand"]
        hands = ["?" * count for count in seen["num_cards_left"]]
        hands[seat] = seen["current_hand"]
        if seat != 0:
            # The landlord still holds these of the three cards that everyone saw it take.
            hands[0] = seen["seen_cards"].ljust(len(hands[0]), "?")
            for card in seen["seen_cards"]:
                unseen = unseen.replace(card, "", 1)
        history = [play for _, play in seen["trace"]]
        advice = shedsolve.advise(hands=hands, unseen=unseen, turn="ABC"[seat], history=history, encoding="rlcard")
        return str(advice["best_encoded"])

    def eval_step(self, state: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        return self.step(state), {}


if __name__ == "__main__":
    import rlcard
    from rlcard.agents.random_agent import RandomAgent

    game = rlcard.make("doudizhu", config={"seed": 1})
    game.set_agents([RandomAgent(game.num_actions), ShedsolveAgent(), ShedsolveAgent()])
    print("The peasants won", sum(game.run()[1][1] for _ in range(10)), "of 10 games")
