#include "ui/window/drafts.h"

#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "ui/events/thread_reserve.h"

#include <QSemaphore>
#include <QTimer>
#include <QUuid>

namespace ql {

namespace {

constexpr QStringView shownSuffix = u".shown.toml";
constexpr QStringView leftSuffix = u".left.toml";

QFileInfoList draftsIn(const QDir& folder, QStringView suffix) {
    return QDir(folder.path()).entryInfoList({u'*' + suffix.toString()}, QDir::Files, QDir::Time);
}

} // namespace

Drafts::Draft::Draft(const QDir& folder, const QString& name) : path(folder.filePath(name)), lock(path + ".lock") {
    lock.setStaleLockTime(0); // A window may stay open for any time.
}

Drafts::Drafts(const QString& folder, Scenario shown) : folder_(folder), shown_(shown), unchanged_{std::move(shown)} {
    reserveThreads(writer_, 1);
}

Drafts::~Drafts() {
    endTrial();
}

void Drafts::noteChange(const Scenario& scenario) {
    if (std::exchange(shown_, scenario) != scenario) {
        std::ranges::count(unchanged_, scenario) > 0 ? discard() : write();
    }
}

bool Drafts::noteOpened(const Scenario& scenario) {
    if (scenario == shown_) {
        return false;
    }
    const bool wasChanged = draft_ != nullptr;
    leave();
    shown_ = scenario;
    unchanged_ = {scenario};
    return wasChanged;
}

void Drafts::noteSaved() {
    unchanged_.push_back(shown_);
    discard();
}

void Drafts::restore() {
    for (const QFileInfo& file : draftsIn(folder_, shownSuffix)) {
        std::shared_ptr<Draft> draft = take(file);
        if (!draft) {
            continue;
        }
        const QString mark = draft->path + ".trial";
        if (QFile::exists(mark)) {
            putAside(file, nullptr);
            QFile::remove(mark);
        } else if (QFile(mark).open(QIODevice::WriteOnly)) {
            trialMark_ = mark;
            QTimer::singleShot(std::chrono::seconds{2}, this, &Drafts::endTrial);
            open(file, std::move(draft));
        }
        return;
    }
}

QFileInfoList Drafts::others() {
    awaitWriter();
    QFileInfoList files = draftsIn(folder_, u".toml");
    files.removeIf(
        [this](const QFileInfo& file) { return draft_ && folder_.filePath(file.baseName()) == draft_->path; });
    return files;
}

void Drafts::reopen(const QFileInfo& draft) {
    open(draft, take(draft));
}

std::vector<Scenario> Drafts::unwritten() {
    awaitWriter();
    std::vector<Scenario> scenarios;
    scenarios.reserve(unwritten_.size());
    for (const auto& [scenario, failure] : unwritten_) {
        scenarios.push_back(scenario);
    }
    return scenarios;
}

void Drafts::reopenUnwritten(std::size_t index) {
    const Scenario scenario = unwritten().at(index);
    unwritten_.erase(unwritten_.begin() + static_cast<std::ptrdiff_t>(index));
    show(scenario, nullptr);
}

std::exception_ptr Drafts::flush() {
    awaitWriter();
    if (draft_ && failure_) {
        write();
        awaitWriter();
    }
    if (draft_ && failure_) {
        return failure_;
    }
    return unwritten_.empty() ? nullptr : unwritten_.back().second;
}

std::shared_ptr<Drafts::Draft> Drafts::take(const QFileInfo& file) const {
    auto draft = std::make_shared<Draft>(folder_, file.baseName());
    return draft->lock.tryLock() ? draft : nullptr;
}

/// With no `draft`, the file is another window's, and this one gets a copy.
void Drafts::open(const QFileInfo& file, std::shared_ptr<Draft> draft) {
    Scenario scenario;
    try {
        scenario = inFile(file.fileName(), [&file] { return readScenario(file.filePath()); });
    } catch (...) {
        putAside(file, std::current_exception());
        return;
    }
    if (draft) {
        QFile::rename(file.filePath(), draft->path + shownSuffix.toString());
    }
    show(scenario, std::move(draft));
}

void Drafts::show(const Scenario& scenario, std::shared_ptr<Draft> draft) {
    leave();
    shown_ = scenario;
    unchanged_.clear();
    draft_ = std::move(draft);
    if (!draft_) {
        write();
    }
    emit opened(scenario);
}

void Drafts::putAside(const QFileInfo& file, const std::exception_ptr& failure) {
    const QString aside = folder_.filePath("set-aside/" + file.fileName());
    const bool hasMoved = folder_.mkpath("set-aside") && QFile::rename(file.filePath(), aside);
    emit setAside(hasMoved ? aside : file.filePath(), failure);
}

void Drafts::write() {
    if (!draft_) {
        draft_ = std::make_shared<Draft>(folder_, QUuid::createUuid().toString(QUuid::Id128));
    }
    writer_.start([this, draft = draft_, revision = ++draft_->revision, scenario = shown_] {
        if (revision != draft->revision) { // A later change is waiting.
            return;
        }
        try {
            QDir().mkpath(QFileInfo(draft->path).path());
            if (!draft->lock.isLocked()) {
                draft->lock.tryLock();
            }
            writeScenario(draft->path + shownSuffix.toString(), scenario);
            failure_ = nullptr;
        } catch (...) {
            if (!std::exchange(failure_, std::current_exception())) {
                emit writeFailed(failure_);
            }
        }
    });
}

void Drafts::discard() {
    if (draft_) {
        writer_.start([this, draft = std::exchange(draft_, nullptr)] {
            failure_ = nullptr;
            QFile::remove(draft->path + shownSuffix.toString());
        });
    }
}

void Drafts::leave() {
    if (!draft_) {
        return;
    }
    writer_.start([this, draft = std::exchange(draft_, nullptr), scenario = shown_, folder = folder_.path()] {
        if (failure_) {
            unwritten_.emplace_back(scenario, std::exchange(failure_, nullptr));
        }
        QFile::rename(draft->path + shownSuffix.toString(), draft->path + leftSuffix.toString());
        for (const QFileInfo& old : draftsIn(folder, leftSuffix).mid(mostLeft)) {
            if (old.baseName() != QFileInfo(draft->path).fileName()) {
                QFile::remove(old.filePath());
            }
        }
    });
}

void Drafts::awaitWriter() {
    const auto done = std::make_shared<QSemaphore>();
    writer_.start([done] { done->release(); });
    done->acquire();
}

void Drafts::endTrial() {
    if (!trialMark_.isEmpty()) {
        QFile::remove(std::exchange(trialMark_, {}));
    }
}

} // namespace ql
