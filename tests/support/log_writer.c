#include "support/log_writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The game's numbers for the names that scripts use. */
static const char NUMBERS[] =
    " ZONE=49 ZONE_POSITION=263 CONTROLLER=50 CARDTYPE=202 CREATOR=313 ATTACHED=40 COST=48 ATK=47"
    " HEALTH=45 DAMAGE=44 ARMOR=292 DURABILITY=187 EXHAUSTED=43 NUM_ATTACKS_THIS_TURN=297 TAUNT=190"
    " DIVINE_SHIELD=194 FROZEN=260 RUSH=791 CHARGE=197 SILENCED=188 DORMANT=1518 STEP=19 TURN=20"
    " STATE=204 GAME_SEED=2042 PLAYSTATE=17 CURRENT_PLAYER=23 HERO_ENTITY=27 RESOURCES=26 "
    "FATIGUE=22"
    " RESOURCES_USED=25 TEMP_RESOURCES=295 OVERLOAD_LOCKED=393 OVERLOAD_OWED=296 CORPSES=2186"
    " NUM_OPTIONS_PLAYED_THIS_TURN=358 TRADEABLE=1720 PREDAMAGE=318 LAST_AFFECTED_BY=18 SECRET=219"
    " CANT_ATTACK=227 PLAY=1 DECK=2 HAND=3 GRAVEYARD=4 SETASIDE=6 zone:SECRET=7 HERO=3 MINION=4"
    " SPELL=5 ENCHANTMENT=6 WEAPON=7 HERO_POWER=10 LOCATION=39 MAIN_READY=6 MAIN_ACTION=10"
    " MAIN_COMBAT=11 MAIN_END=12 WON=4 LOST=5 COMPLETE=3 RUNNING=2 block:ATTACK=1 block:TRIGGER=5"
    " block:PLAY=7 block:GAME_RESET=11 block:DECK_ACTION=13";

typedef struct writer {
    text *out;
    bool xml;
    int depth;
    char game_tags[200], player_tags[2][200], mode[2][40];
    bool opening, in_game;
    int open_options; /* 1 within an option, and 2 within its part */
} writer;

static long number_of(const char *prefix, const char *name)
{
    char key[64];
    snprintf(key, sizeof key, " %s%s=", prefix, name);
    const char *found = strstr(NUMBERS, key);
    if (found) {
        return strtol(found + strlen(key), NULL, 10);
    }
    return prefix[0] ? number_of("", name) : strtol(name, NULL, 10);
}

static void PRINTF_LIKE(3, 4) add_line(writer *log, const char *source, const char *format, ...)
{
    char line[400];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    if (log->xml) {
        text_printf(log->out, "%*s%s\n", 4 + 2 * log->depth, "", line);
        return;
    }
    text_printf(log->out, "D 20:15:07.1234567 GameState.DebugPrint%s() - %*s%s\n", source,
                4 * log->depth, "", line);
    if (strcmp(source, "Power") == 0) {
        text_printf(log->out, "D 20:15:07.1234567 PowerTaskList.DebugPrintPower() -     %s\n",
                    line);
    }
}

/* A card's name is in the player's language, and this one holds what might pass for fields. */
static const char *entity_name(const char *id, char buffer[120])
{
    static const char *const NAMES[] = {"0", "GameEntity", "Ann#1234", "Бо tag=Bo#5678"};
    long number = strtol(id, NULL, 10);
    snprintf(buffer, 120, "[entityName=火球 id=9 [術] id=%s zone=PLAY zonePos=0 cardId= player=1]",
             id);
    return number <= 3 ? NAMES[number] : buffer;
}

/* Changes to the entity `id`, or with NULL the bare tags of a description. */
static void add_tags(writer *log, const char *id, const char *tags)
{
    char tag[40];
    char value[40];
    char name[120];
    log->depth += !id;
    for (int used = 0; sscanf(tags, " %39[^=]=%39s%n", tag, value, &used) == 2; tags += used) {
        long number = number_of("", tag);
        long amount = number_of("zone:", value);
        if (log->xml && id) {
            add_line(log, "",
                     "<TagChange entity=\"%s\" tag=\"%ld\" value=\"%ld\" GameTagName=\"%s\" "
                     "EntityCardID=\"CS2_029\" EntityCardName=\"Fireball\"/>",
                     id, number, amount, tag);
        } else if (log->xml) {
            add_line(log, "", "<Tag tag=\"%ld\" value=\"%ld\" GameTagName=\"%s\"/>", number, amount,
                     tag);
        } else if (id) {
            add_line(log, "Power", "TAG_CHANGE Entity=%s tag=%s value=%s ", entity_name(id, name),
                     tag, value);
        } else {
            add_line(log, "Power", "tag=%s value=%s", tag, value);
        }
    }
    log->depth -= !id;
}

static void add_entity(writer *log, const char *verb, const char *id, const char *card,
                       const char *tags)
{
    char name[120];
    const char *element = verb[0] == 'n' ? "Full" : verb[0] == 's' ? "Show" : "Change";
    card = strcmp(card, "-") == 0 ? "" : card;
    if (log->xml) {
        add_line(log, "", "<%sEntity %s=\"%s\" cardID=\"%s\">", element,
                 verb[0] == 'n' ? "id" : "entity", id, card);
    } else if (verb[0] == 'n') {
        add_line(log, "Power", "FULL_ENTITY - Creating ID=%s CardID=%s", id, card);
    } else {
        add_line(log, "Power", "%s_ENTITY - Updating Entity=%s CardID=%s",
                 verb[0] == 's' ? "SHOW" : "CHANGE", entity_name(id, name), card);
    }
    add_tags(log, NULL, tags);
    if (log->xml) {
        add_line(log, "", "</%sEntity>", element);
    }
}

static void add_opening(writer *log)
{
    char name[120];
    if (log->xml) {
        text_printf(log->out, "%s  <Game type=\"%s\" format=\"1\">\n",
                    log->in_game ? "  </Game>\n" : "", log->mode[1]);
    } else {
        add_line(log, "Power", "CREATE_GAME");
    }
    add_line(log, "Power", log->xml ? "<GameEntity id=\"1\">" : "GameEntity EntityID=1");
    add_tags(log, NULL, log->game_tags);
    text_add(log->out, log->xml ? "    </GameEntity>\n" : "");
    for (int player = 1; player <= 2; player++) {
        add_line(log, "Power",
                 log->xml ? "<Player id=\"%d\" playerID=\"%d\" accountLo=\"%d\" name=\"%s\">"
                          : "Player EntityID=%d PlayerID=%d GameAccountId=[hi=7 lo=%d]%.0s",
                 player + 1, player, 900 + player, entity_name(player == 1 ? "2" : "3", name));
        add_tags(log, NULL, player == 1 ? "HERO_ENTITY=64" : "HERO_ENTITY=66");
        add_tags(log, NULL, log->player_tags[player - 1]);
        text_add(log->out, log->xml ? "    </Player>\n" : "");
    }
    add_entity(log, "new", "64", "HERO_08", "ZONE=PLAY CONTROLLER=1 CARDTYPE=HERO HEALTH=30");
    add_entity(log, "new", "65", "HERO_08bp", "ZONE=PLAY CONTROLLER=1 CARDTYPE=HERO_POWER COST=2");
    add_entity(log, "new", "66", "HERO_01", "ZONE=PLAY CONTROLLER=2 CARDTYPE=HERO HEALTH=30");
    add_entity(log, "new", "67", "HERO_01bp", "ZONE=PLAY CONTROLLER=2 CARDTYPE=HERO_POWER COST=2");
    log->in_game = true;
}

static void add_game_facts(writer *log)
{
    char name[120];
    add_tags(log, "1", "STATE=RUNNING");
    if (!log->xml) {
        add_line(log, "Game", "GameType=%s", log->mode[0]);
        add_line(log, "Game", "FormatType=FT_WILD");
        add_line(log, "Game", "PlayerID=1, PlayerName=%s", entity_name("2", name));
        add_line(log, "Game", "PlayerID=2, PlayerName=UNKNOWN HUMAN PLAYER");
    }
}

static void add_option(writer *log, const char *verb, const char *id, bool allowed)
{
    char name[120];
    int level = verb[0] == 'o' ? 1 : verb[0] == 'p' ? 2 : verb[0] == 't' ? 3 : 0;
    for (; log->xml && level < 3 && log->open_options >= level && log->open_options > 0;
         log->open_options--) {
        add_line(log, "", log->open_options == 2 ? "</SubOption>" : "</Option>");
    }
    log->open_options = level < 3 ? level : log->open_options;
    if (level == 0) {
        text_add(log->out, log->xml ? "    </Options>\n" : "");
    } else if (log->xml) {
        add_line(log, "", "<%s entity=\"%s\" EntityName=\"Fireball\"%s%s>",
                 level == 1   ? "Option"
                 : level == 2 ? "SubOption"
                              : "Target",
                 id, allowed ? "" : " error=\"14\"", level == 3 ? "/" : "");
    } else {
        add_line(log, "Options", "  %s=%s error=%s errorParam=",
                 level == 1   ? "option 1 type=POWER mainEntity"
                 : level == 2 ? "subOption 0 entity"
                              : "target 0 entity",
                 entity_name(id, name), allowed ? "NONE" : "REQ_ENOUGH_MANA");
    }
}

static void add_block(writer *log, const char *type, const char *id, const char *target,
                      const char *option)
{
    char name[120];
    char target_name[120];
    target = target[0] ? target : "0";
    long index = strtol(option, NULL, 10) - 1;
    if (log->xml) {
        add_line(log, "", "<Block entity=\"%s\" type=\"%ld\" target=\"%s\" subOption=\"%ld\">", id,
                 number_of("block:", type), target, index);
    } else {
        add_line(log, "Power",
                 "BLOCK_START BlockType=%s Entity=%s EffectCardId= EffectIndex=0 Target=%s "
                 "SubOption=%ld",
                 type, entity_name(id, name), entity_name(target, target_name), index);
    }
    log->depth++;
}

static void add_event(writer *log, char word[5][40], const char *after_one)
{
    char name[120];
    const char *verb = word[0];
    if (strcmp(verb, "set") == 0) {
        add_tags(log, word[1], after_one);
    } else if (strcmp(verb, "hide") == 0) {
        add_line(log, "Power",
                 log->xml ? "<HideEntity entity=\"%s\" zone=\"2\"/>"
                          : "HIDE_ENTITY - Entity=%s tag=ZONE value=DECK",
                 log->xml ? word[1] : entity_name(word[1], name));
    } else if (strcmp(verb, "turn") == 0) {
        add_tags(log, "1", "STEP=MAIN_END");
        add_tags(log, word[2][0] == '1' ? "3" : "2", "CURRENT_PLAYER=0");
        add_tags(log, word[2][0] == '1' ? "2" : "3", "CURRENT_PLAYER=1");
        snprintf(name, sizeof name, "TURN=%s STEP=MAIN_READY STEP=MAIN_ACTION", word[1]);
        add_tags(log, "1", name);
    } else if (strcmp(verb, "block") == 0) {
        add_block(log, word[1], word[2], word[3], word[4]);
    } else if (strcmp(verb, "end") == 0) {
        log->depth--;
        add_line(log, "Power", log->xml ? "</Block>" : "BLOCK_END");
    } else if (strcmp(verb, "win") == 0) {
        add_tags(log, word[1][0] == '1' ? "3" : "2", "PLAYSTATE=LOST");
        add_tags(log, word[1][0] == '1' ? "2" : "3", "PLAYSTATE=WON");
        add_tags(log, "1", "STATE=COMPLETE");
    } else if (strcmp(verb, "options") == 0) {
        add_line(log, "Options", log->xml ? "<Options id=\"1\">" : "id=1");
    } else {
        add_option(log, verb, word[1], word[2][0] == '\0');
    }
}

void log_write(text *out, log_form form, const char *script)
{
    writer log = {.out = out, .xml = form == AS_XML};
    bool facts_due = false;
    text_add(out, log.xml
                      ? "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<HSReplay version=\"1.7\">\n"
                      : "");
    for (; *script; script += *script == ';') {
        char step[400];
        char word[5][40] = {""};
        int ends[3] = {0};
        size_t length = strcspn(script, ";");
        snprintf(step, sizeof step, "%.*s", (int)length, script);
        script += length;
        if (sscanf(step, "%39s%n %39s%n %39s%n %39s %39s", word[0], &ends[0], word[1], &ends[1],
                   word[2], &ends[2], word[3], word[4]) < 1) {
            continue;
        }
        if (strcmp(word[0], "game") == 0) {
            log = (writer){.out = out,
                           .xml = log.xml,
                           .in_game = log.in_game,
                           .opening = true,
                           .mode = {"GT_RANKED", "7"}};
            snprintf(log.game_tags, sizeof log.game_tags, "%s", step + ends[0]);
        } else if (strcmp(word[0], "player") == 0) {
            snprintf(log.player_tags[word[1][0] == '3'], 200, "%s", step + ends[1]);
        } else if (strcmp(word[0], "mode") == 0) {
            memcpy(log.mode[0], word[1], sizeof log.mode[0]);
            memcpy(log.mode[1], word[2], sizeof log.mode[1]);
        } else {
            if (log.opening) {
                add_opening(&log);
                log.opening = false;
                facts_due = true;
            }
            bool is_new = strcmp(word[0], "new") == 0;
            if (facts_due && !is_new) {
                add_game_facts(&log);
                facts_due = false;
            }
            if (is_new || strcmp(word[0], "show") == 0 || strcmp(word[0], "change") == 0) {
                add_entity(&log, word[0], word[1], word[2], step + ends[2]);
            } else {
                add_event(&log, word, step + ends[1]);
            }
        }
    }
    text_add(out, log.xml ? "  </Game>\n</HSReplay>\n" : "");
}
