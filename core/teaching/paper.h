#pragma once

#include "core/course/lesson.h"

namespace ql {

inline constexpr int mostPaperPoints = 100;
inline constexpr int mostPaperMinutes = 600;
inline constexpr int mostPaperSets = 999'999'999;
inline constexpr qsizetype longestPaperTitle = 100;

struct PaperExercise {
    /// With its wording for paper in place of that for the window.
    std::shared_ptr<const Lesson> lesson;
    const Step* step = nullptr;
    int points = 1;
    /// It is answered in the student's own words, and its text `solution` is the key.
    bool isOpen = false;
};

/// Those that can be asked without the app, each with the points that it has unless the teacher says otherwise.
QList<PaperExercise> exercisesOnPaper(const Lesson& lesson);

/// A teacher's own step whose answer only the run shows, and which has no wording for paper to make up for that.
bool isKeptOffPaper(const Lesson& lesson, const Step& step);
/// For a test: whoever knows its set can print its key.
int unguessableSet();

/// What a teacher chooses for a worksheet or a test.
struct Paper {
    QList<PaperExercise> exercises;
    /// Empty to name it after its lesson.
    QString title = {};
    bool isTest = false;
    bool showsPoints = false;
    /// 0 if there is no time limit.
    int minutes = 0;
    int set = 1;

    [[nodiscard]] int totalPoints() const;
    /// Each once, in the order of their first exercises.
    [[nodiscard]] QList<const Lesson*> lessons() const;
    /// The steps that ask nothing and are printed above an exercise: a lesson's first, which sets the scene, and on a
    /// worksheet those that are worded for paper.
    [[nodiscard]] QList<const Step*> briefingsFor(qsizetype exercise) const;
};

} // namespace ql
