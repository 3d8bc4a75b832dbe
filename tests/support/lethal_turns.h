/* Parts of the cards.lethal requests that several tests make. */
#ifndef OUTS_TESTS_LETHAL_TURNS_H
#define OUTS_TESTS_LETHAL_TURNS_H

#define LETHAL "{'ask':'cards.lethal','max_megabytes':32,"
#define THROUGH_A_TAUNT                                                                            \
    "'you':{'mana':7,'hand':['Ironbeak Owl','Fireball'],'board':['Chillwind "                      \
    "Yeti']},'enemy':{'health':10,'board':'3/3 taunt'}"
#define ONE_DRAW                                                                                   \
    "'you':{'mana':7,'hand':['Arcane "                                                             \
    "Intellect'],'deck':{'Fireball':1,'blank':3}},'enemy':{'health':6}"
#define LONG_TURN                                                                                  \
    "'you':{'hand':'Preparation, The Coin, Backstab, Shiv, Eviscerate','board':['Gadgetzan "       \
    "Auctioneer'],'deck':'2 Shiv, 2 Cold Blood, 2 Sap, 2 Shadowstep, Leeroy Jenkins, 2 Sinister "  \
    "Strike, 2 Fan of Knives'},'enemy':{'health':19,'board':'3/3, 3/4'}"

#endif
