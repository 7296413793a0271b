/* The four networks, as core/tools/advice/ has trained them. */
#include "game/weights.h"
#include "advice/bidder.h"
#include "advice/discriminator.h"

#define NET_WEIGHTS(PREFIX)                                                                                            \
  struct {                                                                                                             \
    Dense dense;                                                                                                       \
    int8_t position_rows[PREFIX##_POSITION_ROWS][NET_TRUNK], choice_rows[PREFIX##_CHOICE_ROWS][NET_HEAD];              \
  }

#define NET_OF(weights, PREFIX)                                                                                        \
  { &(weights).dense, PREFIX##_POSITION_ROWS, PREFIX##_CHOICE_ROWS, PREFIX##_VERSION, PREFIX##_LAYOUT }

typedef NET_WEIGHTS(ACTOR) ActorWeights;
typedef NET_WEIGHTS(CRITIC) CriticWeights;
typedef NET_WEIGHTS(DISCRIMINATOR) DiscriminatorWeights;
typedef NET_WEIGHTS(BIDDER) BidderWeights;

#include "actor.inc"
#include "bidder.inc"
#include "critic.inc"
#include "discriminator.inc"

const Net actor_net = NET_OF(actor_weights, ACTOR);
const Net critic_net = NET_OF(critic_weights, CRITIC);
const Net discriminator_net = NET_OF(discriminator_weights, DISCRIMINATOR);
const Net bidder_net = NET_OF(bidder_weights, BIDDER);
