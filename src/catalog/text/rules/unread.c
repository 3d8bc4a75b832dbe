/* What stands for a sentence that no other rule reads. It goes as deep as is safe: a minion with an
 * unknown Battlecry is known once it is in play, but one with an unknown aura is not. */
#include "catalog/text/rules/rule.h"

const grammar_rule unread_rules[] = {
    /* After the first sentence of a minion's effect, where a new ability might start instead. */

    RULES_FOR("unread action"),
    {"if <condition> , <rest>", "if($1, unknown(\"$2\"))"},
    {"<premise> : <?at order> <rest>", "if($1, unknown(\"$2\"))"},
    {"<?at order> <rest>", "unknown(\"$1\")"},

    RULES_FOR("unread sentence"),
    {"<unread action>", "$1"},
    {"<rest>", "unknown(\"$1\")"},

    RULES_FOR("unread ability"),
    {"<rest>", "unknown(\"$1\")"},
    END_OF_RULES,
};
