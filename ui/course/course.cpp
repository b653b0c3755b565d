#include "ui/course/course.h"

#include "core/course/lesson_runs.h"
#include "core/course/study_session.h"
#include "ui/text/text.h"
#include "ui/widgets/job_dialog.h"

#include <QRandomGenerator>

namespace ql {

Course::Course(QList<Lesson> lessons, QString profileFolder, const QString& profileName, QWidget* window)
    : lessons_(std::move(lessons)), own_(window), profileFolder_(std::move(profileFolder)) {
    useProfile(profileName);
    const auto replace = [this](const QString& folder, const Lesson* lesson) {
        emit lessonsAboutToChange();
        lessons_.removeIf([&folder](const Lesson& old) { return old.folder == folder; });
        if (lesson != nullptr) {
            lessons_ << *lesson;
        }
        emit lessonsChanged();
    };
    connect(&own_, &OwnLessons::lessonRead, this, [replace](const Lesson& lesson) { replace(lesson.folder, &lesson); });
    connect(&own_, &OwnLessons::lessonForgotten, this, [replace](const QString& folder) { replace(folder, nullptr); });
}

const Lesson* Course::lesson(const QString& id) const {
    const auto found = std::ranges::find(lessons_, id, &Lesson::id);
    return found == lessons_.end() ? nullptr : &*found;
}

QStringList Course::profileNames() const {
    QStringList names = QStringList{QString()} + Profile::namesIn(profileFolder_);
    for (const auto& [name, profile] : profiles_) {
        names << profile.progress().name();
    }
    names.removeDuplicates();
    return names;
}

QList<Profile*> Course::profiles() {
    QList<Profile*> all;
    for (auto& [name, profile] : profiles_) {
        all << &profile;
    }
    return all;
}

void Course::useProfile(const QString& name) {
    const auto [entry, isNew] = profiles_.try_emplace(name.simplified(), profileFolder_, name);
    profile_ = &entry->second;
    if (isNew) {
        connect(profile_, &Profile::changed, this, &Course::progressChanged);
        connect(profile_, &Profile::synchronized, this, [this](bool hasBroughtNews) {
            emit savingChanged();
            if (hasBroughtNews) {
                emit profileChanged();
                emit progressChanged();
            }
        });
    } else {
        profile_->reload();
    }
    emit savingChanged();
    emit profileChanged();
    emit progressChanged();
}

void Course::whenReady(const Place& place, Variant variant, QWidget* parent, const std::function<void()>& then) const {
    const Lesson* chosen = lesson(place.lesson);
    if (chosen == nullptr || chosen->indexOf(place.step) < 0) {
        return;
    }
    const Step& step = chosen->steps[chosen->indexOf(place.step)];
    if (!chosen->isOwn() || step.runs->knowsVariant(step, variant)) {
        then();
        return;
    }
    runQuickJob(
        parent, Text::tr("Looking for new numbers"),
        [step, variant](const JobReport& report) { step.runs->variant(step, variant, report); },
        [=, this] { whenReady(place, variant, parent, then); }); // The lesson may have been edited meanwhile.
}

Place Course::placeToContinue(const QString& lessonId) const {
    const auto isUnfinished = [this](const Lesson& each) { return progress().stepsDone(each) < each.steps.size(); };
    const Lesson* chosen = lesson(lessonId.isEmpty() ? progress().lastPlace().lesson : lessonId);
    if (chosen == nullptr || (lessonId.isEmpty() && !isUnfinished(*chosen))) {
        const auto next = std::ranges::find_if(lessons_, isUnfinished);
        chosen = next != lessons_.end() ? &*next : &lessons_.front();
    }
    if (const Place last = progress().lastPlace(chosen->id); chosen->indexOf(last.step) >= 0 && isUnfinished(*chosen)) {
        return last;
    }
    const auto open = std::ranges::find_if(
        chosen->steps, [&](const Step& step) { return !progress().record({chosen->id, step.id}).isDone(step); });
    return {chosen->id, (open != chosen->steps.end() ? *open : chosen->steps.front()).id};
}

QList<Place> Course::placesToReview() const {
    QList<Place> places;
    for (const Lesson& each : lessons_) {
        for (const Step& step : each.steps) {
            if (step.isMarked() && progress().record({each.id, step.id}).needsReview) {
                places.append({each.id, step.id});
            }
        }
    }
    return places;
}

void Course::askAfresh(const Place& place) {
    const Variant variant = QRandomGenerator::global()->bounded(1U, variantCount);
    const Lesson& chosen = *lesson(place.lesson);
    const Step& step = chosen.steps[chosen.indexOf(place.step)];
    profile_->changeRecord(place, [&](StepRecord& record) { beginReview(record, step, variant); }, StudyMode::Review);
}

const Lesson* Course::lessonAfter(const Lesson& lesson) const {
    const auto next = std::ranges::find_if(
        lessons_, [&lesson](const Lesson& other) { return !other.isOwn() && other.number > lesson.number; });
    return lesson.isOwn() || next == lessons_.end() ? nullptr : &*next;
}

} // namespace ql
