#include "formats/decks/deck_words.h"

#include <string.h>

#include "formats/field.h"

static const deck_heading headings[] = {
    {SECTION_MAIN, FORM_TYPED, WORDS("deck", "main", "main deck", "maindeck", "mainboard")},
    {SECTION_MAIN, FORM_MAGIC,
     WORDS("mazzo", "mazo", "колода", "основная колода", "デッキ", "덱", "套牌")},
    {SECTION_SIDEBOARD, FORM_TYPED, WORDS("sideboard", "side deck", "side")},
    {SECTION_SIDEBOARD, FORM_MAGIC,
     WORDS("réserve", "reserva", "banquillo", "сайдборд", "дополнительная колода", "サイドボード",
           "사이드보드", "备牌", "備牌")},
    {SECTION_EXTRA, FORM_YDK, WORDS("extra deck")},
    {SECTION_COMMANDER, FORM_MAGIC,
     WORDS("commander", "commanders", "commandant", "comandante", "kommandeur", "командир",
           "統率者", "커맨더", "사령관", "指挥官", "指揮官")},
    {SECTION_COMPANION, FORM_MAGIC,
     WORDS("companion", "compagnon", "compagno", "compañero", "companheiro", "gefährte", "напарник",
           "相棒", "단짝", "行侣", "行侶")},
    {PART_ABOUT, FORM_MAGIC, WORDS("about")},
    {PART_IGNORED, FORM_MAGIC, WORDS("maybeboard", "considering", "scratchpad")},
    {PART_GROUP, FORM_MAGIC,
     WORDS("creatures", "planeswalkers", "instants", "sorceries", "artifacts", "enchantments",
           "lands")},
    {PART_GROUP, FORM_TYPED, WORDS("spells", "minions", "weapons", "monsters", "traps")},
};

static bool is_one_of(span words, const char *const *known)
{
    while (*known && !span_is(words, *known)) {
        known++;
    }
    return *known != NULL;
}

span deck_heading_words(span line)
{
    while (line.start < line.end && (*line.start == '/' || *line.start == ' ')) {
        line.start++;
    }
    const char *end = line.end;
    bool marked = false;
    for (; end > line.start && strchr(" :()0123456789", end[-1]); end--) {
        marked = marked || end[-1] == ':' || end[-1] == '(';
    }
    return (span){line.start, marked ? end : line.end};
}

const deck_heading *deck_find_heading(span line)
{
    span words = deck_heading_words(line);
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        if (is_one_of(words, headings[i].words)) {
            return &headings[i];
        }
    }
    return NULL;
}

bool deck_is_card_type(span words)
{
    return is_one_of(words, WORDS("land", "creature", "instant", "sorcery", "artifact",
                                  "enchantment", "planeswalker", "battle", "battles"));
}

int deck_part_of_categories(span categories, int otherwise)
{
    static const char outside[] = "{noDeck}";
    if (span_length(categories) == 0) {
        return otherwise;
    }
    span first = span_take_part(&categories, ',');
    bool is_outside = memmem(first.start, span_length(first), outside, strlen(outside)) != NULL;
    const deck_heading *found = deck_find_heading(span_take_part(&first, '{'));
    if (found && found->part != PART_GROUP && found->part != PART_ABOUT) {
        return found->part;
    }
    return is_outside ? PART_IGNORED : otherwise;
}

bool deck_is_total(span line, uint64_t cards_above)
{
    if (span_take_start(&line, "total")) {
        span_take_start(&line, " cards");
        span_take_end(&line, " cards");
        while (line.start < line.end && strchr(" :=,;()0123456789", *line.start)) {
            line.start++;
        }
        return span_length(line) == 0;
    }
    return span_take_number(&line) == (int64_t)cards_above &&
           is_one_of(line, WORDS(" cards", " cards total", " total", ",total", ";total"));
}

static const struct basic_land {
    const char *colour;
    const char *const *names;
} basic_lands[] = {
    {"W", WORDS("Plains", "Plaine", "Pianura", "Ebene", "Llanura", "Planície", "Равнина", "平地",
                "들", "平原")},
    {"U", WORDS("Island", "Île", "Isola", "Insel", "Isla", "Ilha", "Остров", "島", "섬", "海岛",
                "海島")},
    {"B",
     WORDS("Swamp", "Marais", "Palude", "Sumpf", "Pantano", "Болото", "沼", "늪", "沼泽", "沼澤")},
    {"R", WORDS("Mountain", "Montagne", "Montagna", "Gebirge", "Montaña", "Montanha", "Гора", "山",
                "산", "山脉", "山脈")},
    {"G", WORDS("Forest", "Forêt", "Foresta", "Wald", "Bosque", "Floresta", "Лес", "森", "숲",
                "树林", "樹林")},
    {"C", WORDS("Wastes", "荒地", "荒野")},
};

static span without_snow(span name)
{
    for (const char *const *start =
             WORDS("Snow-Covered ", "Verschneite ", "Verschneiter ", "Verschneites ",
                   "Заснеженная ", "Заснеженный ", "Заснеженное ", "冠雪の", "눈 덮인 ", "覆雪");
         *start; start++) {
        span_take_start(&name, *start);
    }
    for (const char *const *end =
             WORDS(" enneigé", " enneigée", " Innevata", " nevada", " nevado", " da Neve");
         *end; end++) {
        span_take_end(&name, *end);
    }
    return name;
}

const char *deck_land_colour(span name)
{
    name = without_snow(name);
    for (size_t i = 0; i < COUNT_OF(basic_lands); i++) {
        if (is_one_of(name, basic_lands[i].names)) {
            return basic_lands[i].colour;
        }
    }
    return NULL;
}
