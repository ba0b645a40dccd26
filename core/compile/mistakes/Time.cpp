// Seconds, ticks and DT.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Uses.h"

#include <algorithm>
#include <cmath>

namespace palanca::mistakes {
namespace {

const Rule timeInWhole{
    "time-in-whole",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` is a whole number, so it drops the decimals of `%2` at each tick, and "
                      "may never grow at all. Declare it as a `float`, on line %3."),
    {"top: int age = 0; void grow() { ⟦age += DT⇒…⟧; }",
     "top: struct Ant { int x = 0; void walk() { ⟦x = x + SPEED * DT⇒…⟧; } };",
     "top: int age = 0, wins = 0; void grow() { ⟦age += DT⟧; }",
     "int ticks = 2 / DT; int seconds = ticks * DT; game.score += int(seconds * DT);"}};

const Rule timeFromWhole{
    "time-from-whole",
    Rule::Builds,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`%1` is a whole number, so it drops its decimals after taking away `%2`: while it is "
        "above 0, it loses at least 1 at each tick. Declare it as a `float`, on line %3."),
    {"top: int fuse = 3; void burn() { ⟦fuse -= DT⇒…⟧; }",
     "top: int fuse = 3; void burn() { ⟦fuse = fuse - DT⇒…⟧; }"}};

const Rule wholeForTime{
    "whole-for-time",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "An `int` holds no decimals, so `%1` loses those that line %2 "
                                 "gives it with `DT`. Make it a `float`."),
    {"top: struct Bomb { ⟦int⇒float⟧ fuse = 3; };\nvoid burn(Bomb& bomb) { bomb.fuse -= DT; }",
     "top: ⟦int⟧ age = 0, wins = 0;\nvoid grow() { age += DT; }",
     "⟦int⇒float⟧ step = SPEED * DT; game.ball.x += step;"}};

const Rule localTimer{
    "local-timer",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` is made anew at each tick, so it never counts more than one step. To "
                      "keep it from one tick to the next, make it a field of `Game`."),
    {"float ⟦clock⟧ = 0; clock += DT; if (clock > 2) game.score++;",
     "float t = 0; while (t < 1) t += DT; game.speed = t;",
     "float next = game.timer; next += DT; game.timer = next;",
     "float step = 0; if (input.up.held) step += DT; game.timer += step;"}};

const Rule exactTime{
    "exact-time",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` moves in small steps that are never exact, so it will most likely jump "
                      "past `%2` without being equal to it. Compare with `%3`."),
    {"game.timer += DT; if (game.timer ⟦==⟧ 0.5) game.score++;",
     "game.timer = game.timer - DT; if (0 ⟦==⟧ game.timer) game.timer = 2;",
     "game.ball.x += SPEED * DT; if (game.ball.x ⟦!=⟧ 600) game.score++;",
     "game.timer += DT; if (game.timer == 0) game.score++;",
     "game.timer -= DT; if (game.timer < 0) game.timer = 0; if (game.timer == 0) game.score++;",
     "game.timer -= DT; game.timer = max(game.timer, 0); if (game.timer == 0) game.score++;",
     "game.hero.x += 1; game.ball.x += DT; if (game.hero.x == 307) game.score++;"}};

const Rule missingDt{
    "missing-dt",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`%1` is an amount for each second, but this adds all of it at "
                                 "each tick: 60 times too fast. Multiply it by `DT`."),
    {"game.ball.y += ⟦SPEED⇒SPEED * DT⟧;", "game.hero.x = game.hero.x - ⟦SPEED⇒SPEED * DT⟧;",
     "game.ball += input.arrows() * ⟦SPEED⇒SPEED * DT⟧;", "game.speed += ⟦GRAVITY⇒GRAVITY * DT⟧;",
     "game.speed += GRAVITY * DT; game.ball.y += ⟦game.speed⇒game.speed * DT⟧;",
     "top: const float BOOST = 40; // px/s\nupdate: game.ball.x += SPEED + ⟦BOOST⇒…⟧;",
     "game.ball.x += (⟦SPEED⇒…⟧ + 40) * 2;", "game.ball.x = game.ball.x - ⟦SPEED⟧ + 40;",
     "game.hero = game.hero.moved({⟦SPEED⇒SPEED * DT⟧, 0});",
     "game.hero = game.hero.moved({SPEED, ⟦SPEED⇒…⟧});",
     "if (game.hero.moved({SPEED, 0}).x > 640) game.score++;",
     "game.ball += Vec{⟦SPEED⇒SPEED * DT⟧, 0};", "game.speed -= SPEED;",
     "if (input.space.pressed) game.ball.x += SPEED;",
     "float step = DT / 4; game.ball.x += SPEED * step; game.ball.x += SPEED / 60;"}};

/// The x of a Vec is one symbol for every Vec, so a quantity goes by its last two names.
struct Quantity {
    const Symbol* variable = nullptr;
    std::string_view part{};
    bool operator==(const Quantity&) const = default;
};

Quantity quantityOf(const Code& code, Expression value) {
    value = code.withoutParentheses(value);
    if (!code.isChain(value)) return {};
    if (const Symbol* own = code.own(value.last)) return {own};
    const Index owner =
        code[value.last - 2] == "]" ? code.partner(value.last - 2) - 1 : value.last - 2;
    return code[value.last - 1] == "." ? Quantity{code.own(owner), code[value.last].text}
                                       : Quantity{};
}

std::vector<Index> assignmentsTo(const Code& code, const Quantity& quantity) {
    std::vector<Index> found;
    for (const Index use :
         quantity.variable ? code.usesOf(*quantity.variable) : std::vector<Index>()) {
        const Index op = assignmentTo(code, use);
        const Quantity target = quantityOf(code, code.chainAround(use));
        if (code.binding(op) == Binding::Assign && target.variable == quantity.variable &&
            (target.part == quantity.part || target.part.empty()))
            found.push_back(op);
    }
    return found;
}

bool isTimed(const Code& code, Expression step) {
    const Index dt = code.firstIn(step, "DT");
    return dt != none && code[dt - 1] != "/" && !isWhole(code.typeOf(step));
}

Finding timeAddedToWhole(const Code& code, Index op, const Addition& added) {
    const Symbol* variable = quantityOf(code, added.target).variable;
    if (!variable || !isWhole(code.typeOf(added.target)) || !isTimed(code, added.step))
        return std::nullopt;
    return asFloat(code, *variable,
                   code.problem(added.subtracts ? timeFromWhole : timeInWhole,
                                code.withOperands(op),
                                {code.quote(added.target), code.quote(added.step),
                                 code.lineOf(variable->name)}));
}

Finding wholeThatCountsTime(const Code& code, const Symbol& variable) {
    if (variable.kind != Symbol::Kind::Variable || code[variable.name - 1] != "int")
        return std::nullopt;
    const auto found = [&](Index use) {
        return asFloat(code, variable,
                       code.problem(wholeForTime, variable.name - 1,
                                    {code.quote(variable.name), code.lineOf(use)}));
    };
    const Expression value = code.firstValueOf(variable);
    const Index times = code.rootOf(value);
    if (code[times] == "*" && isTimed(code, value) && isFixedValue(code, code.leftOf(times)) &&
        isFixedValue(code, code.rightOf(times)))
        return found(times);
    for (const Index op : assignmentsTo(code, {&variable}))
        if (const auto added = additionAt(code, op);
            added && isTimed(code, added->step) && code[op].line != code[variable.name].line)
            return found(op);
    return std::nullopt;
}

Finding timerThatIsLost(const Code& code, const Symbol& timer) {
    if (!isLocal(code, timer) || !isDecimal(timer.type) || !code.numberOf(code.firstValueOf(timer)))
        return std::nullopt;
    bool counts = false;
    bool isTested = false;
    for (const Index use : code.usesOf(timer)) {
        const Node* loop = code.around(use, Node::Kind::Loop);
        if (loop && loop->holds(use) && loop->last <= timer.scopeEnd &&
            (loop->first > timer.name || loop->header == timer.scope))
            return std::nullopt;
        const auto added = additionAt(code, use + 1);
        if (added && code.spelling(added->step) == "DT")
            counts = true;
        else if (code.binding(use + 1) == Binding::Order)
            isTested = true;
        else if (code[use + 1] != "=" || !code.numberOf(code.rightOf(use + 1)))
            return std::nullopt;
    }
    if (!counts || !isTested) return std::nullopt;
    return code.problem(localTimer, timer.name, {code.quote(timer.name)});
}

Finding comparedExactly(const Code& code, Index op) {
    Expression counter = code.leftOf(op);
    Expression goal = code.rightOf(op);
    if (isFixedValue(code, counter)) std::swap(counter, goal);
    if (!isFixedValue(code, goal) || !isDecimal(code.typeOf(counter))) return std::nullopt;
    const Quantity quantity = quantityOf(code, counter);
    std::optional<Addition> step;
    for (const Index assignment : assignmentsTo(code, quantity)) {
        const Expression value = code.rightOf(assignment);
        if (const auto added = additionAt(code, assignment)) {
            const double amount = code.numberOf(added->step).value_or(0);
            if (isTimed(code, added->step) || std::fmod(amount, 1.0 / 64) != 0) step = added;
        } else if (!code.numberOf(value) || code.numberOf(value) == code.numberOf(goal)) {
            return std::nullopt; // it is set to that, or may be
        }
    }
    if (!step) return std::nullopt;
    const double start = code.numberOf(code.firstValueOf(*quantity.variable)).value_or(0);
    if (code.numberOf(goal) == start && (start != 0 || !step->subtracts)) return std::nullopt;
    const bool rises = step->subtracts == (code[op] != "==");
    return code.problem(exactTime, op,
                        {code.quote(counter), code.quote(goal),
                         code.quote(counter) + (rises ? " >= " : " <= ") + code.quote(goal)});
}

/// How many times over a constant's unit is divided by seconds: 1 for px/s, and 2 for px/s².
int timesPerSecond(const Code& code, const Symbol* constant) {
    if (!constant || constant->scope != none || !constant->type.isConst) return 0;
    const TextSpan line = code.lineSpan(code[constant->name].line);
    const QString comment =
        textOf(code.source().substr(line.offset, line.length)).section("//", 1) + ' ';
    if (comment.contains("/s²") || comment.contains("/s^2") || comment.contains("/s2")) return 2;
    return comment.contains("/s ") ? 1 : 0;
}

/// Also for a variable that gravity pulls on, or that is set to a speed.
int timesPerSecond(const Code& code, Expression value) {
    const Quantity quantity = quantityOf(code, value);
    if (!quantity.variable) return 0;
    if (quantity.variable->type.isConst) return timesPerSecond(code, quantity.variable);
    const auto isSpeed = [&](Expression given, int times) {
        if (code[given.first] == "-") given.first++;
        return given.last - given.first == 2 * (times - 1) &&
               (times == 1 || code[given.last] == "DT") &&
               timesPerSecond(code, code.own(given.first)) == times;
    };
    for (const Index op : assignmentsTo(code, quantity)) {
        const auto added = additionAt(code, op);
        if (added ? isSpeed(added->step, 2) : isSpeed(code.rightOf(op), 1)) return 1;
    }
    return isSpeed(code.firstValueOf(*quantity.variable), 1) ? 1 : 0;
}

bool isUsedAsASpeed(const Code& code, Expression target) {
    const Symbol* variable = quantityOf(code, target).variable;
    if (!variable || isLocal(code, *variable) || timesPerSecond(code, target) > 0 ||
        isNamedLike(code, target, "speed|veloci|vel.|rapidez|vx|vy"))
        return true;
    return std::ranges::any_of(code.usesOf(*variable), [&](Index use) {
        const Index op = code.operatorOver(code.chainAround(use));
        return code[op] == "*" && code.firstIn(code.withOperands(op), "DT") != none;
    });
}

bool mayBeATime(const Code& code, Expression factor) {
    const Symbol* variable = quantityOf(code, factor).variable;
    if (!variable || !isDecimal(code.typeOf(factor))) return false;
    return !isNamedLike(code, factor, "dir|side|facing|sign|lado|sentido");
}

/// `box = box.moved(step)` adds to its place.
std::optional<Addition> moveAt(const Code& code, Index op) {
    if (code[op] != "=") return std::nullopt;
    const Expression value = code.rightOf(op);
    const Index open = code.partner(value.last);
    if (code[value.last] != ")" || code[open - 1] != "moved" || code.own(open - 1) ||
        !code.spellsTheSame(code.leftOf(op), {value.first, open - 3}))
        return std::nullopt;
    return Addition{code.leftOf(op), {open + 1, value.last - 1}};
}

/// Every term of the step needs its DT.
Problem withDt(const Code& code, Index op, const Addition& added, Expression rate, int rates) {
    const Problem problem = code.problem(missingDt, rate, {code.quote(rate)});
    const Expression step = added.step;
    bool isOneTerm = rates == 1;
    for (Index i = step.first; i <= step.last; i++)
        isOneTerm &= rate.holds(i) || code.binding(i) != Binding::Sum;
    if (isOneTerm) return problem.fixedBy(code.insertAfter(rate.last, " * DT"));
    const std::string written = code.spelling(step);
    if (code[step.first] == "{")
        return problem.fixedBy(code.replace(step, "Vec" + written + " * DT"));
    const Index root = code.rootOf(step);
    if (root == none || code.binding(root) == Binding::Product)
        return problem.fixedBy(code.insertAfter(step.last, " * DT"));
    if (added.subtracts && code[op] == "=") return problem; // parentheses would change its signs
    return problem.fixedBy(code.replace(step, '(' + written + ") * DT"));
}

/// Such a number may stand for DT, but not the 0 of `{SPEED, 0}`.
bool isATinyFactor(const Code& code, Index i) {
    const bool isItem = among(code[i - 1], "{ ,") && among(code[i + 1], ", }");
    return !isItem && std::abs(code.numberOf({i, i}).value_or(1)) < 0.1;
}

Finding addedWithoutDt(const Code& code, Index op, const Addition& added) {
    if (code.firstIn(added.step, "DT /") != none || code.isInALook(op)) return std::nullopt;
    for (const Node* choice = code.around(op, Node::Kind::If); choice && choice->holds(op);
         choice = code.around(choice->first - 1, Node::Kind::If))
        if (code.firstIn({choice->header, code.partner(choice->header)}, "pressed released") !=
            none)
            return std::nullopt; // once, and not at each tick
    Expression rate;
    int rates = 0;
    for (Index i = added.step.first; i <= added.step.last; i++) {
        if (isATinyFactor(code, i)) return std::nullopt;
        if (!code.isName(i)) continue;
        const Expression factor = code.chainAround(i);
        i = std::max(i, factor.last);
        if (timesPerSecond(code, factor) > 0) {
            rate = factor;
            rates++;
        } else if (mayBeATime(code, factor)) {
            return std::nullopt;
        }
    }
    if (rate.isEmpty() || (timesPerSecond(code, rate) == 1 && isUsedAsASpeed(code, added.target)))
        return std::nullopt;
    return withDt(code, op, added, rate, rates);
}

} // namespace

Finding findTimeSlip(const Code& code, Index at) {
    if (const Symbol* variable = code.declaredAt(at))
        return isDecimal(variable->type) ? timerThatIsLost(code, *variable)
                                         : wholeThatCountsTime(code, *variable);
    if (code.binding(at) == Binding::Equality) return comparedExactly(code, at);
    if (const auto move = moveAt(code, at)) return addedWithoutDt(code, at, *move);
    const std::optional<Addition> added = additionAt(code, at);
    if (!added) return std::nullopt;
    const Finding lost = timeAddedToWhole(code, at, *added);
    return lost ? lost : addedWithoutDt(code, at, *added);
}

} // namespace palanca::mistakes
