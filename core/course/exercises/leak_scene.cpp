#include "core/course/exercises/leak_scene.h"

#include "core/course/exercises/played_table.h"

namespace ql {

namespace {

constexpr WorkerId leakingPermits = 2;

/// The first `crashed` processes have crashed, and the first `holders` have a permit.
Snapshot leakPicture(WorkerId holders, WorkerId crashed, Waiting last) {
    Snapshot picture = PlayedTable::emptyStage();
    picture.permits = {holders, leakingPermits};
    for (WorkerId id = holders + 1; id <= leakingPermits + 1; ++id) {
        PlayedTable::lineUp(picture, id, last);
    }
    for (WorkerId id = crashed + 1; id <= holders; ++id) {
        PlayedTable::sendOff(picture, id);
    }
    for (WorkerId id = 1; id <= crashed; ++id) {
        picture.taxis.push_back({.id = id, .duty = Duty::Crashed, .line = Line::Outside, .order = {}});
    }
    std::ranges::sort(picture.taxis, {}, &TaxiView::id);
    return picture;
}

} // namespace

std::shared_ptr<TablePlay> leakScene() {
    using Kind = RowNews::Kind;
    const auto scene = std::make_shared<TablePlay>(false);
    scene->add({Kind::FreshCounter}, leakPicture(0, 0, Waiting::Outside));
    for (WorkerId id = 1; id <= leakingPermits; ++id) {
        scene->add({Kind::ProcessAcquired, id}, leakPicture(id, id - 1, Waiting::Outside));
        scene->add({Kind::ProcessCrashed, id}, leakPicture(id, id, Waiting::Outside));
    }
    scene->add({Kind::ProcessWaits, leakingPermits + 1},
               leakPicture(leakingPermits, leakingPermits, Waiting::ForPermit));
    return scene;
}

} // namespace ql
