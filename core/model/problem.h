#pragma once

#include "core/model/settings.h"

#include <exception>
#include <string>
#include <vector>

namespace ql {

/// What is wrong with an input, and where. The layers above put it into the user's language.
struct Problem {
    enum class Kind : std::uint8_t {
        Unreadable, ///< `found` is the system's reason
        Missing,
        IsFolder,
        NotAFolder,
        EmptyFile,
        TooLarge,
        Syntax, ///< for this and the next five, `found` is the line's text
        CurlyQuotes,
        OddCharacter,
        DecimalComma,
        MissingQuotes,
        RepeatedKey,
        NewerFormat,
        UnknownKey,   ///< `suggestion` may hold the nearest key
        MisplacedKey, ///< `suggestion` is the table where it belongs, or empty for the top
        MissingKey,
        BadValue, ///< `found` is outside `domain`; `suggestion` may hold the nearest choice
        NotATable,
        NotATableList,
        NotText,
        EmptyAction,
        TooManyOrders,
        OverCapacity,
        OrdersNeverStop,
        NobodyWorks,
        TooLong,
        TooMuchAtOnce,
        BadRange,
        TooManyRuns,
        NotAList,
        UnknownName, ///< `key` refers to `found`, which does not exist
        OutsideFolder,
        BaseBelow,
        RepeatedStep,
        BadHeading,
        MissingText,
        UnusedText,
        RunTooLarge,      ///< for this and the next eleven, `key` is the step
        UnmetExpectation, ///< `found` is the figure
        NeverPauses,
        KeyDisagrees, ///< for this and the next, `found` is the scenario's table, and there may be a `remedy`
        NoVariants,
        NothingToVary,
        NoChallenge,
        GoalOutOfReach,
        NoWrongOrder,
        NoPuzzle,
        NoRush,
        TooManyThreads,
        TooManyRows,  ///< `found` is the limit
        NameTooLong,  ///< likewise
        BadNameCount, ///< likewise
        TooManyFiles, ///< likewise
        TooManyParts, ///< likewise
        UnfitName,    ///< likewise, and `key` is the name
        NotALesson,
        NotEditable,
        NotUnicode,
        NotAHandIn,
        Damaged,
        // The rest are notices: the input is used, though not quite as it was given.
        Rounded,         ///< `found` is used as `suggestion`
        ActionLeftOut,   ///< of a sweep, as it would replace the varied `key` at once
        ActionTakesOver, ///< from a sweep's `key`, at `found` seconds
        ListReplaced,
        NoEffect,
    };

    /// One key of a scenario, as a file has it. With no value, the key is left out.
    struct Change {
        std::string key;
        std::string value;
    };

    Kind kind = Kind::Syntax;
    std::string key = {};
    std::string found = {};
    std::string suggestion = {};
    Domain domain = {};
    /// 0 if the problem has no place in a file.
    int line = 0;
    /// Set where the reader of one file has opened another.
    std::string file = {};
    /// Changes that are known to mend it.
    std::vector<Change> remedy = {};

    [[nodiscard]] bool isNotice() const { return kind >= Kind::Rounded; }
};

using Notices = std::vector<Problem>;

class InputError : public std::exception {
public:
    explicit InputError(Problem problem) : problem_(std::move(problem)) {}
    [[nodiscard]] const char* what() const noexcept override { return "bad input"; }
    [[nodiscard]] const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

} // namespace ql
