"""The routes of the rules page."""

from fastapi import APIRouter

router = APIRouter()
