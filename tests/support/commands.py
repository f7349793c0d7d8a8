from click.testing import CliRunner

from chinese_ten_service.cli import main


def environment_of(settings):
    values = settings.model_dump(exclude_defaults=True).items()
    return {name.upper(): str(value) for name, value in values}


def run(world, *arguments, stdin=None, **env):
    """Run `chinese-ten` with a world's settings, or with none. A traceback fails the test."""
    env = (environment_of(world.settings) if world else {}) | env
    words = [str(argument) for argument in arguments]
    return CliRunner().invoke(main, words, input=stdin, env=env, catch_exceptions=False)
