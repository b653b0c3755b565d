#include "core/course/exercise_keys.h"

namespace ql {

namespace {

class PoolsExercise final : public Exercise {
public:
    explicit PoolsExercise(const ExerciseKeys& keys) { keys.allow({}); }

    [[nodiscard]] Question ask(const Attempt& /*attempt*/) const override { return PoolExperiment{}; }
    [[nodiscard]] QStringList texts(const Attempt& /*attempt*/) const override { return {"solved"}; }
};

} // namespace

ExercisePointer readPools(const ExerciseKeys& keys) {
    return std::make_shared<PoolsExercise>(keys);
}

} // namespace ql
